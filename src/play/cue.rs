//! Which sound follows from what has happened.

use super::{Event, Scene, crossout, place_match};
use crate::rules::crossout::Outcome;
use crate::rules::place_match as match_rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A card is turned.
    Turn,
    Match,
    Miss,
    Hit,
    Win,
    Loss,
}

impl Cue {
    /// The cue of the last event that has one, so a winning hit sounds as a win.
    pub fn of(scene: &Scene, events: &[Event]) -> Option<Self> {
        events.iter().rev().find_map(|event| match event {
            Event::Crossout(crossout::Event::Hit) => Some(Self::Hit),
            Event::Crossout(crossout::Event::Missed) => Some(Self::Miss),
            Event::Crossout(crossout::Event::BoardEnded(Outcome::Won)) => Some(Self::Win),
            Event::Crossout(crossout::Event::BoardEnded(Outcome::Lost)) => Some(Self::Loss),
            Event::Match(place_match::Event::Turned) => Some(Self::Turn),
            Event::Match(place_match::Event::Matched) => Some(Self::Match),
            Event::Match(place_match::Event::Missed) => Some(Self::Miss),
            Event::Match(place_match::Event::BoardEnded | place_match::Event::Stopped) => {
                Self::of_outcome(scene)
            }
            Event::Match(place_match::Event::ClueOpened) => {
                Some(match scene.as_match()?.mysteries.wrong {
                    Some(_) => Self::Miss,
                    None => Self::Turn,
                })
            }
            Event::Match(place_match::Event::Named) => {
                Self::of_outcome(scene).or(Some(Self::Match))
            }
            // Between two players a mystery decides nothing, and the winner is still cheered.
            Event::Match(place_match::Event::Told) => {
                let is_contest = scene.label()?.mode.has_opponent();
                Self::of_outcome(scene)
                    .filter(|_| is_contest)
                    .or(Some(Self::Miss))
            }
            _ => None,
        })
    }

    /// The ending waits for a board's mysteries, and so does its cue.
    fn of_outcome(scene: &Scene) -> Option<Self> {
        let scene = scene.as_match().filter(|scene| !scene.awaits_name)?;
        Some(match scene.outcome? {
            _ if scene.is_lost() => Self::Loss,
            match_rules::Outcome::Solved | match_rules::Outcome::Won(_) => Self::Win,
            match_rules::Outcome::Draw => Self::Match,
        })
    }
}
