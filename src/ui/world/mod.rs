//! Countries as the player meets them: on a card at the end of a board, and in the atlas.

mod atlas;
mod card;
mod credits;

pub use atlas::{AtlasPage, CountrySheet};
pub use card::CountryCards;
pub use credits::Credits;
