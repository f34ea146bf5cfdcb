//! The rules of both games, as examples and as seeded laws.

mod countries;
mod crossout;
mod deck;
#[path = "../simulated/decks.rs"]
mod decks;
mod golden;
mod names;
mod official_names;
mod place_match;
#[path = "../simulated/mod.rs"]
mod simulated;
mod typing;
mod unfit;
mod uniform;
mod world;

use facedown::rules::{Letter, Place};

fn letters(three: &str) -> [Letter; 3] {
    let letters: Vec<Letter> = three.chars().filter_map(Letter::new).collect();
    letters.try_into().unwrap()
}

fn place(typed: &str) -> Place {
    Place::parse(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}"))
}
