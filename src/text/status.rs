//! What is said after each thing that a player does.

use super::format::sentences;
use super::messages::t;
use super::speech::Speech;
use super::{crossout, data, place_match, world};
use crate::play::{self, Event, Refusal, Scene};

/// How the game stands.
pub fn status(scene: &Scene) -> Speech {
    match scene {
        Scene::SetUp(set_up) => place_match::chosen_so_far(&set_up.chosen).into(),
        Scene::Crossout(scene) => crossout::status(scene),
        Scene::Match(scene) => place_match::status(scene),
    }
}

/// What is said of the events that led to a scene, if there were any.
pub fn news(scene: &Scene, events: &[Event]) -> Option<Speech> {
    Some(match events.last()? {
        Event::AskedToReplace(_) => Speech::default(),
        Event::CoachSwitched(true) => t!(status_coach_on).into(),
        Event::CoachSwitched(false) => t!(status_coach_off).into(),
        Event::Crossout(play::crossout::Event::Hinted(hint)) => {
            crossout::hint(&scene.as_crossout()?.view, hint).into()
        }
        Event::Match(play::place_match::Event::Hinted(hint)) => place_match::hint(hint).into(),
        Event::Opened | Event::CaughtUp | Event::Crossout(_) | Event::Match(_) => status(scene),
    })
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::MovedOn => t!(status_moved_on),
        Refusal::SetForClass => t!(status_set_for_class),
        Refusal::SetForLesson => t!(lesson_refusal),
        Refusal::TooLong(limit) => sentences([t!(status_too_long), data::limit(*limit)]),
        Refusal::Crossout(refusal) => match refusal {
            play::crossout::Refusal::Rules(refusal) => crossout::refusal(*refusal),
            play::crossout::Refusal::Name(error) => crossout::name_error(error),
        },
        Refusal::Match(refusal) => match refusal {
            play::place_match::Refusal::Rules(refusal) => place_match::refusal(*refusal),
            play::place_match::Refusal::Country(error) => place_match::country_error(error),
            play::place_match::Refusal::Mystery(refusal) => place_match::mystery::refusal(*refusal),
            play::place_match::Refusal::NotAName(error) => place_match::mystery::not_a_name(error),
            play::place_match::Refusal::Ambiguous => t!(status_ambiguous),
            play::place_match::Refusal::ComputersTurn => t!(status_computers_turn),
            play::place_match::Refusal::ComputerIsNext => t!(place_match_computer_is_next),
            play::place_match::Refusal::AlreadyChosen(country) => {
                t!(place_match_already_chosen, country = world::name(*country))
            }
        },
    }
}
