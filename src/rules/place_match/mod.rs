//! Place Match: find the pairs among a country's first three letters.
//!
//! Positions are counted from 0 in reading order; players see them from 1.

mod board;
mod deal;
mod fresh;
mod game;
mod inquiry;
pub mod mystery;
mod options;
mod size;
mod stock;
mod view;

pub use board::{Board, Move, Refusal};
pub use deal::{Deal, DealError, Face, Topic};
pub use game::{Action, Game, Outcome};
pub use options::{Contest, Level, Options, Player, Seats, Turning};
pub use size::Size;
pub(crate) use stock::Stock;
pub use view::{Card, Phase, Turn, View};
