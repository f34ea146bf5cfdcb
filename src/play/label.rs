use super::{Seat, Stamp, Step, Target, Verdict};
use crate::record::{Day, GameId, Guessing, Mode, Origin, Record, Settings};
use crate::rules::place_match::Deck;

/// What a game of either kind says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: GameId,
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
    /// The address's score to beat, if the attempt has another, or if it may be the player's own.
    pub other_score: Option<i16>,
    /// Whether it is a later attempt at a link's board.
    pub is_practice: bool,
    /// Whether a class link has settled its options and its later boards.
    pub is_class: bool,
    /// Its place in a lesson, while it is played as part of one.
    pub lesson: Option<Step>,
    /// How its terms say that guesses are made, if they do.
    pub guessing: Option<Guessing>,
    pub boards: usize,
    pub steps: usize,
    pub is_over: bool,
}

impl Label {
    /// Whether leaving this board would give up a friend's challenge.
    pub fn has_challenge_at_stake(&self) -> bool {
        self.to_beat.is_some() && !self.is_practice
    }

    pub fn stamp(&self) -> Stamp {
        Stamp {
            game: self.id.clone(),
            steps: self.steps,
        }
    }

    /// An open game's label, with what its address and the settings add.
    pub(super) fn at(target: Option<&Target>, record: &Record, settings: &Settings) -> Self {
        let offered = target.and_then(|target| target.terms().to_beat);
        Self {
            coach: settings.coach,
            lesson: target.and_then(Target::seat).map(Seat::step),
            other_score: offered.filter(|_| offered != record.terms.to_beat),
            ..Self::of(record)
        }
    }

    /// A stored game's label, with the coach off.
    pub fn of(record: &Record) -> Self {
        let score = record.terms.to_beat;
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
            other_score: None,
            is_practice: record.id.is_practice(),
            is_class: record.terms.class.is_some(),
            lesson: None,
            guessing: record.terms.guessing,
            boards: record.game.boards(),
            steps: record.game.steps(),
            is_over: record.game.is_over(),
        }
    }
}
