//! How a game of Place Match stands.

use super::deck::aim;
use super::ending::ending;
use super::labels::{chosen_so_far, places, player, starts};
use super::turn::{first_pick, turned};
use crate::play::MatchScene;
use crate::play::place_match::Source;
use crate::rules::place_match::{Phase, Seats};
use crate::text::format::sentences;
use crate::text::{Speech, t};

pub fn status(scene: &MatchScene) -> Speech {
    let view = &scene.view;
    let said = match (view.phase, view.turns.last()) {
        _ if !scene.chosen.is_empty() => chosen_so_far(&scene.chosen),
        (Phase::Second(at), _) => first_pick(scene, at),
        (Phase::Pause, Some(turn)) => turned(scene, turn),
        (Phase::First, Some(turn)) if turn.is_match() => {
            sentences([turned(scene, turn), whose_turn(scene)])
        }
        (Phase::First, Some(_)) => sentences([t!(place_match_face_down), whose_turn(scene)]),
        (Phase::Over, Some(turn)) => return ending(scene, turn),
        _ => sentences([opening(scene), foreign_letters(scene)]),
    };
    said.into()
}

fn whose_turn(scene: &MatchScene) -> String {
    let goes_again = scene
        .view
        .turns
        .last()
        .is_some_and(|turn| turn.player == scene.view.player());
    match scene.view.seats {
        Seats::Shared { .. } if goes_again => t!(
            deck_goes_again,
            name = player(&scene.label, scene.view.player())
        ),
        Seats::Shared { .. } => t!(
            place_match_next_turn,
            name = player(&scene.label, scene.view.player())
        ),
        _ => String::new(),
    }
}

/// A link or a save keeps its letters, and no name on the screen may have them.
fn foreign_letters(scene: &MatchScene) -> String {
    let mut places = scene.view.places.iter().flatten();
    if scene.view.deck.is_none() && places.any(|place| Source::of(place) == Source::Other) {
        t!(place_match_other_language)
    } else {
        String::new()
    }
}

fn opening(scene: &MatchScene) -> String {
    match scene.view.seats {
        Seats::Solo if scene.view.deck.is_some() => aim(scene.view.deck),
        Seats::Solo => t!(place_match_opening_solo, countries = places(&scene.view)),
        Seats::Own(who) => t!(place_match_opening_own, name = player(&scene.label, who)),
        Seats::Shared { first, .. } => starts(&player(&scene.label, first)),
    }
}
