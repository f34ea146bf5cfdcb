//! English.

pub mod common;
pub mod crossout;
pub mod data;
pub mod dates;
mod grammar;
pub mod help;
pub mod place_match;
pub mod problems;
pub mod review;
pub mod settings;
pub mod share;
pub mod stats;

use crate::play::{Note, Scene};

/// What the live region says: the answer to an intent, or else how the game stands.
pub fn status(scene: &Scene, note: Option<&Note>) -> String {
    match (note, scene) {
        (Some(note), _) => answer(note),
        (None, Scene::SetUp(set_up)) => place_match::chosen_so_far(&set_up.chosen),
        (None, Scene::Crossout(scene)) => crossout::status(scene),
        (None, Scene::Match(scene)) => place_match::status(scene),
    }
}

/// A status cut after the cheer that it begins with, such as "Hit!", which is set in bold.
pub fn split_lead(status: &str) -> (&str, &str) {
    let end = status.bytes().position(|byte| b"!.:".contains(&byte));
    status.split_at(
        end.filter(|end| status.as_bytes()[*end] == b'!')
            .map_or(0, |end| end + 1),
    )
}

pub fn answer(note: &Note) -> String {
    match note {
        Note::Crossout(refusal) => crossout::refusal(*refusal),
        Note::Match(refusal) => place_match::refusal(*refusal),
        Note::Name(error) => crossout::name_error(error),
        Note::Country(error) => place_match::country_error(error),
        Note::ComputersTurn => "It is the computer’s turn.".into(),
        Note::Coach(true) => {
            "The coach is on. A game that it helps with is marked as coached.".into()
        }
        Note::Coach(false) => "The coach is off.".into(),
        Note::CrossoutHint(hint) => crossout::hint(hint),
        Note::MatchHint(hint) => place_match::hint(hint),
    }
}
