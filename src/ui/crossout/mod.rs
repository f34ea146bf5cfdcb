//! Crossout's screens.

mod board;
mod coach;
mod digits;
mod entry;
mod guesser;
mod guessing;
mod halving;
mod look;
mod menu;
mod screen;
mod set_up;
mod tried;

pub use board::CrossoutBoard;
pub use menu::MenuBounds;
pub use screen::CrossoutScreen;
pub use set_up::{CrossoutSetUp, NameForm};
pub use tried::TriedList;
