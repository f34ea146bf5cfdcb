//! Place Match's screens.

mod advice;
mod board;
mod card;
mod country;
mod decks;
mod keys;
mod mystery;
mod options;
mod panels;
mod pause;
mod screen;
mod set_up;
mod typing;

pub use board::MatchBoard;
pub use options::TurnOptions;
pub use screen::MatchScreen;
pub use set_up::MatchSetUp;
