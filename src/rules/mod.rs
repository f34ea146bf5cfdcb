//! Both games, as pure state machines.
//!
//! The two use the same nouns and verbs. A `Deal` is what is hidden. A `Board` is a deal and the
//! `Move`s made on it. A `Game` is a series of boards, driven by `Action`s. Each has a `play` that
//! either changes the state or returns a `Refusal` and changes nothing. A board's `View` is all that
//! its player may see.

mod country;
pub mod crossout;
mod dice;
mod name;
pub(crate) mod order;
pub mod place_match;
mod spelling;

pub(crate) use country::daily_place;
pub use country::{Country, Letter, Place, PlaceError};
pub use dice::Dice;
pub use name::{Name, NameError};
