//! Crossout: guess a number hidden in the matrix, and its row and column are cleared.
//!
//! Cells are counted from 0 in reading order.

mod board;
mod deal;
mod foresight;
mod game;
mod guess;
mod menu;
mod refusal;
mod view;

pub use board::{Board, Move};
pub use deal::{Bound, Deal, DealError, Range, Size};
pub use game::{Action, Game};
#[cfg(target_arch = "wasm32")]
pub(crate) use guess::decimal_digit;
#[doc(hidden)]
pub use guess::parse_digit;
pub use guess::parse_guess;
pub use menu::Choice;
pub use refusal::Refusal;
pub use view::{Cell, Clues, Guess, Outcome, Stakes, View};

/// The balance at the start of a game.
pub const STARTING_POINTS: i32 = 100;
