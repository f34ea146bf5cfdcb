//! Countries as the player meets them: on a card at the end of a board, and in the atlas.

mod atlas;
mod card;
mod credits;
mod tiles;

pub use atlas::AtlasPage;
pub use card::CountryCards;
pub use credits::Credits;
pub use tiles::{CountrySheet, CountryTiles};
