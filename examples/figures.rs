//! Prints the simulated figures of `docs/mathematics.md`, the same on every run.
//!
//!     cargo run --release --example figures [arrows] [wins] [classic] [levels] [reviews]

#[path = "../tests/analysis/players.rs"]
mod players;

use std::process::ExitCode;

use facedown::analysis::crossout;
use facedown::analysis::place_match::computer_pick;
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Clues, Deal, Move::Guess, Outcome, Size};
use facedown::rules::place_match::{Level, Move, Phase, Player, Seats, Turning};
use players::{LEVELS, Mean, Reviews, Strategy, any_match, play_crossout, play_match, shared};
use players::{at_random, coach, has_certain_win, narrowest, outward, taught};

const TABLES: [(&str, fn()); 5] = [
    ("arrows", arrows),
    ("wins", wins),
    ("classic", classic),
    ("levels", levels),
    ("reviews", reviews),
];
const BOARDS: u64 = 20_000;
const FEWER_BOARDS: u64 = 2_000;
const TURNING: Turning = Turning::OneAtATime;

/// The mean, with the half-width of its 95% confidence interval.
fn interval(mean: Mean, decimals: usize) -> String {
    format!(
        "{:.decimals$} ± {:.decimals$}",
        mean.value(),
        1.96 * mean.standard_error()
    )
}

fn arrows() {
    println!("| Board | Player | Boards | Lost | Mean points |\n|---|---|---|---|---|");
    let row = |size: Size, name: &str, strategy: Strategy, boards: u64| {
        let (mut lost, mut points) = (0, Mean::default());
        for seed in 0..boards {
            let board = play_crossout(size, Clues::Arrows, strategy, seed);
            lost += u32::from(board.view().outcome != Some(Outcome::Won));
            points.add(board.view().points);
        }
        println!(
            "| {0}×{0} | {name} | {boards} | {lost} | {1} |",
            size.side(),
            interval(points, 2)
        );
    };
    row(
        Size::ARROWS,
        "middle of the narrowest range",
        narrowest,
        BOARDS,
    );
    row(Size::ARROWS, "as the help teaches", taught, FEWER_BOARDS);
    for size in Size::ALL {
        row(
            size,
            "coach",
            coach,
            if size == Size::ARROWS {
                BOARDS
            } else {
                FEWER_BOARDS
            },
        );
    }
}

/// What the coach does where it could win at once.
fn wins() {
    let [mut taken, mut certain, mut likely, mut unlikely] = [0; 4];
    for seed in 0..BOARDS {
        let deal = Deal::random(Size::ARROWS, &mut Dice::seeded(seed));
        let mut board = Board::new(deal, Clues::Arrows);
        while let Some(hint) = crossout::hint(board.view()) {
            let could_win = has_certain_win(board.view());
            _ = board.play(Guess(hint.number));
            *match hint.chance {
                1.0 if board.view().outcome.is_some() => &mut taken,
                1.0 => &mut certain,
                0.4999.. => &mut likely,
                _ => &mut unlikely,
            } += u32::from(could_win);
        }
    }
    println!("| Takes the win | A certain hit first | A likely hit first | A likely miss first |");
    println!("|---|---|---|---|\n| {taken} | {certain} | {likely} | {unlikely} |");
}

fn classic() {
    let [mut fixed, mut coached, mut gain] = [Mean::default(); 3];
    for seed in 0..BOARDS {
        let won = [outward, coach].map(|strategy| {
            let board = play_crossout(Size::CLASSIC, Clues::None, strategy, seed);
            100 * i32::from(board.view().outcome == Some(Outcome::Won))
        });
        fixed.add(won[0]);
        coached.add(won[1]);
        gain.add(won[1] - won[0]);
    }
    println!("| Player | Won, % |\n|---|---|");
    println!("| 199, 200, 198, 201, … | {} |", interval(fixed, 2));
    println!("| coach | {} |", interval(coached, 2));
    println!(
        "| the coach's gain, board by board | {} |",
        interval(gain, 2)
    );
}

fn levels() {
    println!(
        "| Game | Fair against forgetful | Perfect against forgetful | Perfect against fair |\n|---|---|---|---|"
    );
    let games = [
        ("3×3, four turns each", 3, Some(4), FEWER_BOARDS),
        ("3×3, to the end", 3, None, FEWER_BOARDS),
        ("4×4", 4, None, FEWER_BOARDS),
        ("5×5", 5, None, 400),
    ];
    for (name, side, turns_each, boards) in games {
        let results = [[1, 0], [2, 0], [2, 1]].map(|pairing| {
            let mut counts = [0; 3];
            for seed in 0..boards {
                let (dice, first) = (&mut Dice::seeded(seed), Player::BOTH[seed as usize % 2]);
                let board = any_match(side, TURNING, Seats::Shared { first, turns_each }, dice);
                let board = play_match(board, pairing.map(|level| LEVELS[level]), dice);
                let [one, two] = Player::BOTH.map(|player| board.view().pairs(player));
                counts[(1 - one.cmp(&two) as i8) as usize] += 1;
            }
            counts
                .map(|count| format!("{:.0}", 100.0 * f64::from(count) / boards as f64))
                .join(" / ")
        });
        println!("| {name} | {} |", results.join(" | "));
    }

    println!("\n| Board | Forgetful | Fair | Perfect |\n|---|---|---|---|");
    for (_, side, _, boards) in &games[1..] {
        let turns = LEVELS.map(|level| interval(turns_alone(*side, level, *boards), 1));
        println!("| {side}×{side} | {} |", turns.join(" | "));
    }

    let wins = LEVELS.map(|level| interval(wins_without_memory(level), 0));
    println!(
        "\nWon with no memory, % of 3×3 to the end: {}",
        wins.join(", ")
    );
}

/// The boards, in a hundred, that a player with no memory at all wins against this level.
fn wins_without_memory(level: Level) -> Mean {
    let mut wins = Mean::default();
    for seed in 0..FEWER_BOARDS {
        let (dice, first) = (&mut Dice::seeded(seed), Player::BOTH[seed as usize % 2]);
        let mut board = any_match(
            3,
            TURNING,
            Seats::Shared {
                first,
                turns_each: None,
            },
            dice,
        );
        while board.view().phase != Phase::Over {
            let pick = match board.view().player() {
                Player::One => Some(dice.below(9)),
                Player::Two => computer_pick(board.view(), level, dice),
            };
            // A card that cannot be picked is refused, and another is tried.
            _ = board.play(pick.map_or(Move::Continue, Move::Pick));
        }
        wins.add(100 * i32::from(board.view().pairs(Player::One) >= 2));
    }
    wins
}

fn turns_alone(side: usize, level: Level, boards: u64) -> Mean {
    let mut turns = Mean::default();
    for seed in 0..boards {
        let dice = &mut Dice::seeded(seed);
        let board = play_match(
            any_match(side, TURNING, Seats::Own(Player::Two), dice),
            [level; 2],
            dice,
        );
        turns.add(board.view().turns.len() as f64);
    }
    turns
}

fn reviews() {
    println!("| Game | Player | Skill | Luck |\n|---|---|---|---|");
    let row = |game: &str, player: &str, Reviews { skill, luck }| {
        println!(
            "| {game} | {player} | {} | {} |",
            interval(skill, 1),
            interval(luck, 2)
        );
    };
    let crossout: [(_, _, _, (_, Strategy)); 2] = [
        (
            "Arrows 4×4",
            Size::ARROWS,
            Clues::Arrows,
            ("middle of the narrowest range", narrowest),
        ),
        (
            "Classic 5×5",
            Size::CLASSIC,
            Clues::None,
            ("199, 200, 198, 201, …", outward),
        ),
    ];
    for (game, size, clues, plain) in crossout {
        for (player, strategy) in [("random", at_random as Strategy), plain, ("coach", coach)] {
            row(
                game,
                player,
                Reviews::of_crossout(size, clues, strategy, FEWER_BOARDS),
            );
        }
    }
    for (game, seats) in [
        ("Place Match, solo", Seats::Solo),
        ("One board", shared(Some(4))),
    ] {
        for level in LEVELS {
            let player = format!("{level:?}").to_lowercase();
            row(
                game,
                &player,
                Reviews::of_match(TURNING, seats, level, FEWER_BOARDS),
            );
        }
    }
}

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names = TABLES.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no table `{unknown}`. There are: {}.",
            names.join(", ")
        );
        return ExitCode::FAILURE;
    }
    for (name, print) in TABLES {
        if asked.is_empty() || asked.iter().any(|asked| asked == name) {
            print();
            println!();
        }
    }
    ExitCode::SUCCESS
}
