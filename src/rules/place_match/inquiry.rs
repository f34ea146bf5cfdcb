//! What a game remembers of its mysteries.

use crate::rules::Country;

/// A step that is no [`Action`](super::Action). A wrong answer holds its verdict, so that it replays the same
/// whatever names a country gains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Clue,
    Fits(Vec<Country>),
    Misses(Vec<Country>),
    Tell,
}

/// All that a game has seen of its mysteries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Inquiry {
    /// By topic. A board has at most four.
    pub attempts: Box<[Attempt; 4]>,
    /// Each with the number of actions that came before it.
    pub steps: Vec<(usize, Step)>,
    /// The topic that the latest step or action concerned.
    pub latest: Option<usize>,
    /// Whether each first clue is open from the start, and free.
    pub knows_continent: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    pub open: usize,
    pub charged: usize,
    pub tried: Vec<Country>,
    pub is_named: bool,
}

impl Inquiry {
    pub(super) fn settle(&mut self, topic: usize, is_named: bool) {
        self.attempts[topic].is_named = is_named;
        self.latest = Some(topic);
    }
}
