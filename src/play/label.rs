use super::{Mode, Step, Verdict, attempt};
use crate::record::{Day, Origin, Record};
use crate::rules::deck::Deck;

/// What a game of either kind says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: String,
    pub mode: Mode,
    /// Place Match's cards, unless they are letters.
    pub deck: Option<Deck>,
    pub origin: Origin,
    pub day: Day,
    pub names: [String; 2],
    /// Whether the coach has helped.
    pub coached: bool,
    /// Whether the coach is on now.
    pub coach: bool,
    /// The score of the friend who sent the board, until it is beaten or not.
    pub to_beat: Option<i16>,
    pub verdict: Option<Verdict>,
    /// The score on a challenge that has no verdict, because it may be the player's own.
    pub own_score: Option<i16>,
    /// Whether it is a later attempt at a link's board.
    pub is_practice: bool,
    /// Whether a class link has settled its options and its later boards.
    pub is_class: bool,
    /// Its place in a lesson, while it is played as part of one.
    pub lesson: Option<Step>,
    pub boards: usize,
    pub steps: usize,
    pub is_over: bool,
}

impl Label {
    /// A stored game's label, with the coach off.
    pub fn of(record: &Record) -> Self {
        Self::against(record, record.to_beat)
    }

    /// Whether leaving this board would give up a friend's challenge.
    pub fn has_challenge_at_stake(&self) -> bool {
        self.to_beat.is_some() && !self.is_practice
    }

    /// Its label when it is opened by a challenge, if any, which need not be its first.
    pub(super) fn opened(record: &Record, challenge: Option<i16>) -> Self {
        let Some(score) = challenge else {
            return Self::of(record);
        };
        if record.to_beat != Some(score) && Verdict::is_tie(&record.game, score) {
            Self {
                own_score: Some(score),
                ..Self::against(record, None)
            }
        } else {
            Self::against(record, Some(score))
        }
    }

    fn against(record: &Record, score: Option<i16>) -> Self {
        let verdict = score.and_then(|score| Verdict::of(&record.game, score));
        Self {
            id: record.id.clone(),
            mode: Mode::of(&record.game),
            deck: record.game.deck(),
            origin: record.origin,
            day: record.day,
            names: record.names.clone(),
            coached: record.coached,
            coach: false,
            to_beat: score.filter(|_| verdict.is_none()),
            verdict,
            own_score: None,
            is_practice: attempt::is_practice(record),
            is_class: record.class.is_some(),
            lesson: None,
            boards: record.game.boards(),
            steps: record.game.steps(),
            is_over: record.game.is_over(),
        }
    }
}
