//! Countries, and the three letters that each gives to Place Match.

mod daily_order;
mod letter;
mod nearest;
mod place;
mod table;
mod typed;

pub(crate) use daily_order::daily_place;
pub use letter::Letter;
pub use place::{Place, PlaceError};
pub use table::Country;
