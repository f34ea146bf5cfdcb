//! Place Match with a deck: pair flags, names and capitals.
//!
//! The turns, the pause and the contests are those of [`place_match`](super::place_match), whose
//! `Move`, `Phase`, `Player` and other words are used here too. A deck has no empty cards, the
//! middle square of 3×3 and 5×5 is no card, and on a shared board a match earns another go.
//!
//! ```
//! use facedown::rules::Dice;
//! use facedown::rules::deck::{Board, Card, Deal, Deck};
//! use facedown::rules::place_match::{Move, Seats, Size, Turning};
//!
//! let deal = Deal::random(Deck::Capitals, Size::SMALL, None, &mut Dice::seeded(7)).unwrap();
//! let [name, capital] = deal.positions(deal.countries()[0]).unwrap();
//! let mut board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
//! board.play(Move::Pick(name)).unwrap();
//! board.play(Move::Pick(capital)).unwrap();
//! assert!(matches!(board.view().cards[capital], Card::Matched(..)));
//! ```
//!
//! There is one engine for both ways of playing. Each type here holds its `place_match` twin, its
//! *stand-in*, in which a letter takes the place of each country, and only translates.

mod board;
mod cards;
mod deal;
mod draw;
mod game;
mod view;

pub use board::Board;
pub use cards::{Deck, Face, Side};
pub use deal::{Deal, DealError};
pub use game::{Action, Game, Options};
pub use view::{Card, Turn, View};
