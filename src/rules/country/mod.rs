//! Countries, and the three letters that each gives to Place Match.

mod daily_order;
mod english;
mod entry;
mod error;
mod gazetteer;
mod letter;
mod likeness;
mod named;
mod nearest;
mod official;
mod place;
mod reading;
mod search;
mod table;
mod typed;
mod words;

pub(crate) use daily_order::{daily_number, daily_place};
pub use error::{PlaceError, TypingError};
pub use gazetteer::Gazetteer;
pub use letter::Letter;
pub use named::CountryName;
pub use place::Place;
pub use table::Country;
