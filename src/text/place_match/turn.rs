//! What the cards of a turn showed.

use super::deck::pair;
use super::face::writing;
use super::labels::is_computer;
use crate::play::MatchScene;
use crate::rules::place_match::{Face, Turn};
use crate::text::format::sentences;
use crate::text::t;
use crate::text::world::in_sentence;

pub fn first_pick(scene: &MatchScene, at: usize) -> String {
    let position = at + 1;
    match (scene.view.cards[at].face(), scene.computers_turn) {
        (Some(face), true) => computer_shows(position, face),
        (None, true) => t!(place_match_computer_picks, position = position),
        (Some(face), false) => sentences([shows(position, face), t!(place_match_pick_another)]),
        (None, false) => t!(place_match_picked_hidden, position = position),
    }
}

fn shows(position: usize, face: Face) -> String {
    let word = writing(face);
    match face {
        Face::Letter(_) => t!(place_match_is_letter, position = position, letter = word),
        Face::Empty => t!(place_match_is_empty, position = position),
        Face::Flag(country) => t!(
            deck_is_flag,
            position = position,
            country = in_sentence(country)
        ),
        Face::Name(_) => t!(deck_is_name, position = position, name = word),
        Face::Capital(_) => t!(deck_is_capital, position = position, name = word),
    }
}

fn computer_shows(position: usize, face: Face) -> String {
    let word = writing(face);
    match face {
        Face::Letter(_) => t!(
            place_match_computer_picks_letter,
            position = position,
            letter = word
        ),
        Face::Empty => t!(place_match_computer_picks_empty, position = position),
        Face::Flag(country) => t!(
            deck_computer_picks_flag,
            position = position,
            country = in_sentence(country)
        ),
        Face::Name(_) => t!(deck_computer_picks_name, position = position, name = word),
        Face::Capital(_) => t!(
            deck_computer_picks_capital,
            position = position,
            name = word
        ),
    }
}

pub fn turned(scene: &MatchScene, turn: &Turn) -> String {
    let [(one, first), (other, second)] = turn.picks.map(|(at, face)| (at + 1, face));
    let report = match (turn.is_match(), scene.view.deck.zip(first.country())) {
        (true, Some((deck, country))) => pair(deck, country, one, other),
        (true, None) => t!(
            place_match_a_match,
            one = one,
            other = other,
            letter = writing(first)
        ),
        _ if [first, second] == [Face::Empty; 2] => {
            t!(place_match_both_empty, one = one, other = other)
        }
        _ => sentences([
            shows(one, first),
            shows(other, second),
            t!(place_match_no_match),
        ]),
    };
    if is_computer(&scene.label, turn.player) {
        t!(place_match_by_computer, report = report)
    } else {
        report
    }
}
