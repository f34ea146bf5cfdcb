//! Crossout: guess a number hidden in the matrix, and its row and column are cleared.
//!
//! Cells are counted from 0 in reading order.

mod board;
mod deal;
mod game;
mod guess;
mod menu;
mod view;

pub use board::{Board, Move, Refusal};
pub use deal::{Bound, Deal, DealError, Range, Size};
pub use game::{Action, Game};
pub use guess::parse_guess;
pub use menu::Choice;
pub use view::{Cell, Clues, Guess, Outcome, Stakes, View};

/// The balance at the start of a game.
pub const STARTING_POINTS: i32 = 100;
