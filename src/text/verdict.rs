//! How a challenge came out.

use std::cmp::Ordering;

use super::counts;
use super::format::sentences;
use super::messages::t;
use crate::play::{Kind, Label, Verdict};

/// The verdict on a challenge as a sentence, or nothing.
pub fn verdict(label: &Label) -> String {
    let other = label.other_score.map(|score| friends_score(label, score));
    match (label.verdict, other) {
        (Some(verdict), None) => on(label, verdict),
        (Some(verdict), Some(score)) => sentences([
            on(label, verdict),
            t!(share_verdict_other_link, score = score),
        ]),
        (None, Some(score)) if label.to_beat.is_none() => t!(reply_own_challenge, score = score),
        (None, _) => String::new(),
    }
}

fn on(label: &Label, verdict: Verdict) -> String {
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
