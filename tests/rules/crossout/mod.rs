mod board;
mod input;
mod laws;
mod run;
mod win_rates;

use facedown::rules::crossout::{Board, Clues, Deal, Move, Range};

/// 5×5, with bounds 150 and 250, and cells 201 to 225.
fn counting_deal() -> Deal {
    Deal::new(Range::new(150, 250), (201..=225).collect()).unwrap()
}

/// The guesses that win it.
const DIAGONAL: [u16; 5] = [201, 207, 213, 219, 225];

fn classic() -> Board {
    Board::new(counting_deal(), Clues::None)
}

fn guess(board: &mut Board, numbers: impl IntoIterator<Item = u16>) {
    for number in numbers {
        board.play(Move::Guess(number)).unwrap();
    }
}
