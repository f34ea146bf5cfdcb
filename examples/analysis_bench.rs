//! The analysis as a bare WebAssembly module, for `cargo xtask bench` to time in a browser.
//!
//! Each `bench_*` does one unit of work, on the slowest kind of board for it. Its `prepare_*` sets
//! that board up first, and is not timed.

use std::cell::RefCell;

use facedown::analysis::{crossout, place_match};
use facedown::rules::crossout::{self as grid, Clues};
use facedown::rules::place_match::{self as cards, Level, Phase, Player, Seats, Topic, Turning};
use facedown::rules::{Dice, Place};

/// Letters that repeat 4, 3, 2, 1, 1 and 1 times give the solver the most states.
const HARDEST: [&str; 4] = ["Brunei", "Turkmenistan", "Eritrea", "Burundi"];
const TO_THE_END: Seats = Seats::Shared {
    first: Player::One,
    turns_each: None,
};
const FOUR_TURNS: Seats = Seats::Shared {
    first: Player::One,
    turns_each: Some(4),
};

/// Work that is ready to be timed. It returns a number so that it cannot be optimised away.
type Job = Box<dyn FnOnce() -> f64>;

thread_local! {
    static JOB: RefCell<Option<Job>> = const { RefCell::new(None) };
}

macro_rules! bench {
    ($name:literal, $prepare:expr) => {
        const _: () = {
            #[unsafe(export_name = concat!("prepare_", $name))]
            extern "C" fn prepare(seed: u32) {
                let prepare: fn(&mut Dice) -> Job = $prepare;
                JOB.set(Some(prepare(&mut Dice::seeded(seed.into()))));
            }

            #[unsafe(export_name = concat!("bench_", $name))]
            extern "C" fn run(_seed: u32) -> f64 {
                JOB.take().map_or(f64::NAN, |job| job())
            }
        };
    };
}

bench!("chances_6x6", |dice| {
    let board = crossout_board(Clues::None, 4, dice);
    Box::new(move || crossout::Chances::of(board.view()).at(199))
});
bench!("arrows_hint_6x6", |dice| {
    let board = crossout_board(Clues::Arrows, 0, dice);
    Box::new(move || crossout::hint(board.view()).map_or(0.0, |hint| hint.chance))
});
// Four cells are left, 5, 4, 2 and 2 numbers wide, which is nearly the largest search.
bench!("arrows_hint_endgame", |_| {
    let cells = vec![120, 280, 280, 280, 151, 156, 280, 161, 165];
    let deal = grid::Deal::new(grid::Range::ALL, cells).expect("nine cells make a board");
    let mut board = grid::Board::new(deal, Clues::Arrows);
    for number in [120, 149, 155, 160, 163, 166] {
        _ = board.play(grid::Move::Guess(number));
    }
    Box::new(move || crossout::hint(board.view()).map_or(0.0, |hint| hint.chance))
});
bench!("classic_review_6x6", |dice| crossout_review(
    Clues::None,
    dice
));
bench!("arrows_review_6x6", |dice| crossout_review(
    Clues::Arrows,
    dice
));

bench!("match_par_5x5", |dice| {
    let board = match_board(&HARDEST, Turning::OneAtATime, Seats::Solo, dice);
    Box::new(move || place_match::par(board.view()).unwrap_or(0.0))
});
bench!("match_hint_5x5", |dice| {
    let board = match_board(&HARDEST, Turning::Together, Seats::Solo, dice);
    Box::new(move || place_match::hint(board.view()).map_or(0.0, |hint| hint.position as f64))
});
bench!("computer_3x3", |dice| computer_move(
    &["Mauritius"],
    FOUR_TURNS,
    dice
));
bench!("computer_5x5", |dice| computer_move(
    &HARDEST, TO_THE_END, dice
));
bench!("match_review_5x5", |dice| {
    let board = finished_match(dice);
    Box::new(move || place_match::Review::of(&board, Player::One).map_or(0.0, |review| review.luck))
});
// The page does that work in slices. This is the first, which also compiles the solver.
bench!("match_review_slice_5x5", |dice| {
    let reviewer = place_match::Reviewer::new(&finished_match(dice), Player::One);
    Box::new(move || {
        reviewer
            .and_then(|mut reviewer| reviewer.step())
            .map_or(0.0, |review| review.luck)
    })
});
bench!("match_study_slice_5x5", |dice| {
    let board = match_board(&HARDEST, Turning::Together, Seats::Solo, dice);
    Box::new(move || place_match::Analyst::new().study(board.view()).into())
});
bench!("studied_hint_5x5", |dice| {
    let board = match_board(&HARDEST, Turning::Together, Seats::Solo, dice);
    let mut analyst = place_match::Analyst::new();
    while !analyst.study(board.view()) {}
    Box::new(move || {
        analyst
            .hint(board.view())
            .map_or(0.0, |hint| hint.position as f64)
    })
});

/// A 6×6 board after this many guesses that hit, or at its end.
fn crossout_board(clues: Clues, hits: usize, dice: &mut Dice) -> grid::Board {
    let deal = grid::Deal::random(grid::Size::ALL[3], dice);
    let mut board = grid::Board::new(deal.clone(), clues);
    for &number in deal.cells().iter().step_by(7).take(hits) {
        // A number that lies twice on the diagonal is refused the second time.
        _ = board.play(grid::Move::Guess(number));
    }
    board
}

fn crossout_review(clues: Clues, dice: &mut Dice) -> Job {
    let mut board = crossout_board(clues, 3, dice);
    while board.view().outcome.is_none() {
        _ = board.play(grid::Move::Guess(100 + dice.below(200) as u16));
    }
    Box::new(move || crossout::Review::of(&board).map_or(0.0, |review| review.luck))
}

fn match_board(names: &[&str], turning: Turning, seats: Seats, dice: &mut Dice) -> cards::Board {
    let topic = |name: &&str| Topic {
        place: Place::parse(name).unwrap(),
        mystery: false,
    };
    let deal = cards::Deal::random(names.iter().map(topic).collect(), dice).unwrap();
    cards::Board::new(deal, turning, seats)
}

fn computer_move(names: &[&str], seats: Seats, dice: &mut Dice) -> Job {
    let (board, mut dice) = (
        match_board(names, Turning::Together, seats, dice),
        dice.clone(),
    );
    Box::new(move || {
        place_match::computer_pick(board.view(), Level::Perfect, &mut dice).unwrap_or(0) as f64
    })
}

/// A long game on a shared board, whose review solves it both for two players and for one.
fn finished_match(dice: &mut Dice) -> cards::Board {
    let mut board = match_board(&HARDEST, Turning::OneAtATime, TO_THE_END, dice);
    while board.view().phase != Phase::Over {
        let pick = place_match::computer_pick(board.view(), Level::Forgetful, dice);
        board
            .play(pick.map_or(cards::Move::Continue, cards::Move::Pick))
            .unwrap();
    }
    board
}
