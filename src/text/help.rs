//! How to play.

use super::messages::t;
use crate::play::Kind;

/// A paragraph, and the phrase in bold that heads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub lead: String,
    pub text: String,
}

fn topic(lead: String, text: String) -> Topic {
    Topic { lead, text }
}

pub fn picture(kind: Kind) -> String {
    match kind {
        Kind::Crossout => t!(help_picture_crossout),
        Kind::Match => t!(help_picture_match),
    }
}

pub fn topics(kind: Kind) -> Vec<Topic> {
    match kind {
        Kind::Crossout => vec![
            topic(t!(help_aim_lead), t!(help_crossout_aim_text)),
            topic(t!(help_crossout_arrows_lead), t!(help_crossout_arrows_text)),
            topic(t!(help_crossout_idea_lead), t!(help_crossout_idea_text)),
            topic(
                t!(help_crossout_classic_lead),
                t!(help_crossout_classic_text),
            ),
            topic(t!(help_crossout_bounds_lead), t!(help_crossout_bounds_text)),
            topic(t!(help_keys_lead), t!(help_crossout_keys_text)),
        ],
        Kind::Match => vec![
            topic(t!(help_aim_lead), t!(help_match_aim_text)),
            topic(t!(help_match_mystery_lead), t!(help_match_mystery_text)),
            topic(t!(help_match_two_lead), t!(help_match_two_text)),
            topic(t!(deck_help_lead), t!(deck_help_text)),
            topic(t!(help_match_atlas_lead), t!(help_match_atlas_text)),
            topic(t!(help_keys_lead), t!(help_match_keys_text)),
        ],
    }
}

pub fn coach_topics() -> Vec<Topic> {
    vec![
        topic(t!(help_coach_lead), t!(help_coach_text)),
        topic(t!(help_skill_lead), t!(help_skill_text)),
        topic(t!(help_luck_lead), t!(help_luck_text)),
        topic(t!(help_daily_lead), t!(help_daily_text)),
    ]
}
