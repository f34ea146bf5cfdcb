//! How a challenge came out.

use std::cmp::Ordering;

use super::counts;
use super::messages::t;
use crate::play::{Kind, Label};

/// The verdict on a challenge as a sentence, or nothing.
pub fn verdict(label: &Label) -> String {
    if let Some(score) = label.own_score {
        return t!(reply_own_challenge, score = friends_score(label, score));
    }
    let Some(verdict) = label.verdict else {
        return String::new();
    };
    let score = friends_score(label, verdict.to_beat);
    match verdict.lead {
        _ if verdict.gave_up => t!(share_verdict_gave_up, score = score),
        Ordering::Greater => t!(share_verdict_better, score = score),
        Ordering::Equal => t!(share_verdict_tie, score = score),
        Ordering::Less => t!(share_verdict_worse, score = score),
    }
}

pub(super) fn friends_score(label: &Label, score: i16) -> String {
    match label.mode.kind() {
        Kind::Crossout => counts::points(score.into()),
        Kind::Match => t!(count_turns, count = score),
    }
}
