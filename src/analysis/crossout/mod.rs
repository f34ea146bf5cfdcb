//! The chance of every guess, a coach, and the review of a finished board.
//!
//! ```
//! use facedown::analysis::crossout::{Chances, Review, hint};
//! use facedown::rules::Dice;
//! use facedown::rules::crossout::{Board, Clues, Deal, Move, Size};
//!
//! let deal = Deal::random(Size::ARROWS, &mut Dice::seeded(7));
//! let mut board = Board::new(deal, Clues::Arrows);
//! assert!((Chances::of(board.view()).at(200) - 0.180774).abs() < 1e-6);
//!
//! while let Some(hint) = hint(board.view()) {
//!     board.play(Move::Guess(hint.number)).unwrap();
//! }
//! assert_eq!(Review::of(&board).unwrap().skill, 100);
//! ```

mod chances;
mod coach;
mod difference;
mod endgame;
mod group;
mod review;
mod routes;
mod worth;

pub use chances::Chances;
pub use coach::{Hint, Reason, hint};
pub use difference::Difference;
pub use review::{GuessReview, Review, Reviewer};

use crate::rules::crossout::Range;

/// How many numbers can be guessed.
const NUMBERS: usize = 200;

/// Chances that are closer than this are equal.
const ROUNDING: f64 = 1e-9;

/// One value for each number from 100 to 299.
type ByNumber = [f64; NUMBERS];

/// Where a number stands in a [`ByNumber`].
fn slot(number: u16) -> usize {
    number.wrapping_sub(Range::ALL.low).into()
}
