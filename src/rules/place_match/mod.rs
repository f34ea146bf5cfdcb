//! Place Match: find the pairs among a country's first three letters, or in a [`Deck`] of flags,
//! names and capitals.
//!
//! Positions are counted from 0 in reading order; players see them from 1.

mod board;
mod deal;
mod deck;
mod deck_deal;
mod deck_draw;
mod face;
mod fresh;
mod game;
mod inquiry;
pub mod mystery;
mod options;
mod size;
mod stock;
mod view;

pub use board::{Board, Move, Refusal};
pub use deal::{Deal, DealError, Topic};
pub use deck::Deck;
pub use deck_deal::DeckError;
pub use face::Face;
pub use game::{Action, Game, Outcome};
pub use options::{Contest, Level, Options, Player, Seats, Turning};
pub use size::Size;
pub(crate) use stock::Stock;
pub use view::{Card, Phase, Turn, View};
