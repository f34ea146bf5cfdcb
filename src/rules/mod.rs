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
pub mod place_match;
mod spelling;
mod unfit;
mod world;

pub use country::{Country, Letter, Place, PlaceError};
pub(crate) use country::{daily_number, daily_place};
pub use dice::Dice;
pub use name::{Name, NameError};
pub(crate) use spelling::{is_invisible, plain};
pub use world::{Continent, Pin, Region};

// The app's way to read, name and hint at countries in any language: no part of the library's interface.
#[doc(hidden)]
pub use country::{CountryName, Gazetteer, TypingError};
#[doc(hidden)]
pub use unfit::showing_order;
