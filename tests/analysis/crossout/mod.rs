mod chances;
mod coach;
mod endgames;
mod review;

use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Clues, Deal, Move, Range, Size};

use crate::players::{at_random, coach};

const BOTH_RULES: [Clues; 2] = [Clues::None, Clues::Arrows];

/// The board of the reference values, after these guesses.
fn reference_board(clues: Clues, guesses: &[u16]) -> Board {
    let rows = [
        [152, 231, 187, 244],
        [205, 168, 219, 143],
        [176, 258, 199, 212],
        [238, 161, 224, 187],
    ];
    let mut board = Board::new(
        Deal::new(Range::new(140, 260), rows.concat()).unwrap(),
        clues,
    );
    for &number in guesses {
        board.play(Move::Guess(number)).unwrap();
    }
    board
}

/// Two rows and two columns are left. The top two cells are 168, and the others as given.
fn twins_above(others: [u16; 2], guesses: &[u16], points: i32) -> Board {
    let cells = vec![120, 280, 280, 280, 168, 168, 280, others[0], others[1]];
    let deal = Deal::new(Range::new(110, 290), cells).unwrap();
    let cost = 5 * (guesses.len() as i32 + 1);
    let mut board = Board::with_points(deal, Clues::Arrows, points + cost);
    for number in [120, 167, 169].iter().chain(guesses) {
        board.play(Move::Guess(*number)).unwrap();
    }
    assert_eq!(board.view().points, points);
    board
}

/// Visits every position of seeded games of every size and both rules, in which the player mixes
/// the coach's guesses with random ones and sometimes shows a bound.
fn for_each_position(games: u64, mut visit: impl FnMut(&Board)) {
    for seed in 0..games {
        let dice = &mut Dice::seeded(seed);
        let deal = Deal::random(Size::ALL[dice.below(4)], dice);
        let mut board = Board::new(deal, BOTH_RULES[dice.below(2)]);
        while board.view().outcome.is_none() {
            visit(&board);
            let view = board.view();
            let next = match dice.below(40) {
                0 if view.bound.is_none() => {
                    Move::Show([Bound::Lower, Bound::Upper][dice.below(2)])
                }
                0..12 => Move::Guess(at_random(view, dice)),
                _ => Move::Guess(coach(view, dice)),
            };
            board.play(next).unwrap();
        }
    }
}
