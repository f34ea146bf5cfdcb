//! What a player is asked before a step that cannot be taken back.

use super::format::sentences;
use super::{crossout as words, t};
use crate::play::{CrossoutScene, Intent, Label, Scene, crossout, place_match};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The button that agrees.
    pub yes: String,
}

impl Question {
    /// The question before an intent, unless that costs nothing or will be refused.
    pub fn before(intent: &Intent, scene: &Scene) -> Option<Self> {
        match intent {
            Intent::Replace(_) => Some(Self::replace()),
            Intent::StartOver => Some(start_over(scene.label()?)),
            Intent::Crossout(intent) => in_crossout(intent, scene.as_crossout()?),
            Intent::Match(place_match::Intent::Stop) => Some(Self {
                title: t!(place_match_stop_title),
                text: t!(place_match_stop_question),
                yes: t!(place_match_stop_yes),
            }),
            Intent::Match(place_match::Intent::Tell) => Some(Self {
                title: t!(mystery_tell_title),
                text: t!(mystery_tell_question),
                yes: t!(mystery_tell_yes),
            }),
            Intent::Match(_)
            | Intent::SetUp
            | Intent::BackToGame
            | Intent::Again
            | Intent::Coach(_) => None,
        }
    }

    /// Before another game takes the place of the one under way.
    pub fn replace() -> Self {
        Self {
            title: t!(common_replace_title),
            text: t!(common_replace_question),
            yes: t!(common_replace_yes),
        }
    }
}

pub fn start_over_title(label: &Label) -> String {
    match label.boards {
        1 => t!(common_start_over),
        _ => t!(common_start_all_over),
    }
}

fn start_over(label: &Label) -> Question {
    let gives_up = label.has_challenge_at_stake() && label.steps > 0;
    Question {
        title: start_over_title(label),
        text: with_warning(t!(common_start_over_question), gives_up),
        yes: t!(common_start_over_yes),
    }
}

fn in_crossout(intent: &crossout::Intent, scene: &CrossoutScene) -> Option<Question> {
    let CrossoutScene { view, label, .. } = scene;
    let (in_lesson, gives_up) = (label.lesson.is_some(), label.has_challenge_at_stake());
    match intent {
        _ if view.outcome.is_some() => None,
        crossout::Intent::Show(bound) if view.bound.is_none() => Some(Question {
            title: words::show_title(*bound),
            text: words::show_question(),
            yes: t!(crossout_show_yes),
        }),
        crossout::Intent::Reset if !in_lesson => Some(Question {
            title: t!(crossout_reset_title),
            text: with_warning(words::reset_question(view.points), gives_up),
            yes: t!(crossout_reset_yes),
        }),
        crossout::Intent::Exit => Some(Question {
            title: if in_lesson {
                t!(crossout_exit_board_title)
            } else {
                t!(crossout_exit_title)
            },
            text: with_warning(t!(crossout_exit_question, count = view.points), gives_up),
            yes: t!(crossout_exit_yes),
        }),
        _ => None,
    }
}

fn with_warning(text: String, gives_up_challenge: bool) -> String {
    let warning = gives_up_challenge.then(|| t!(common_start_over_challenge));
    sentences([text, warning.unwrap_or_default()])
}
