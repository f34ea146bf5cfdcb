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
