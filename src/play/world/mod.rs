//! The world as it is shown: its pictures, the part of it that a map frames, and the atlas.

mod atlas;
mod frame;
mod pictures;

pub use atlas::{Atlas, Chapter, Progress};
pub use frame::{Frame, Spot};
pub use pictures::{Flags, Land};

use crate::rules::{Country, Place};

/// A board's countries, as far as they are known, each once.
pub fn countries_of(places: &[Option<Place>]) -> Vec<Country> {
    let mut countries = Vec::new();
    for country in places.iter().flatten().flat_map(Place::countries) {
        if !countries.contains(country) {
            countries.push(*country);
        }
    }
    countries
}
