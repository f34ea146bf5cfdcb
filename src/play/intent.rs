//! What goes into the table, and what comes back.

use super::{Limit, crossout, place_match};
use crate::record::{GameId, Record};

/// An intent, and the position that it was made in. A set-up screen has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub stamp: Option<Stamp>,
    pub intent: Intent,
}

/// A game, after so many steps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub game: GameId,
    pub steps: usize,
}

impl Stamp {
    pub(super) fn of(record: &Record) -> Self {
        Self {
            game: record.id.clone(),
            steps: record.game.steps(),
        }
    }
}

/// What a player wants, however they asked: by a tap, a key or a timer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Go to the set-up screen.
    SetUp,
    /// Go back from it.
    BackToGame,
    /// Finish setting up with this intent, though the new game replaces one under way.
    Replace(Box<Intent>),
    /// Play again, once a game is over. A link's practice that was left is taken up again.
    Again,
    /// Begin a link's board afresh, at any time.
    StartOver,
    Coach(bool),
    Crossout(crossout::Intent),
    Match(place_match::Intent),
}

/// Something that happened at the table. Speech and sound follow these.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Another game, or a set-up screen, is on the table.
    Opened,
    /// The game has moved on in another tab.
    CaughtUp,
    /// This intent would begin a game, but one is under way. [`Intent::Replace`] agrees to that.
    AskedToReplace(Intent),
    CoachSwitched(bool),
    Crossout(crossout::Event),
    Match(place_match::Event),
}

/// Why an intent changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Another tab has changed the position that it was meant for.
    MovedOn,
    /// The class link has settled this.
    SetForClass,
    /// The lesson has.
    SetForLesson,
    /// The game would grow beyond a limit.
    TooLong(Limit),
    Crossout(crossout::Refusal),
    Match(place_match::Refusal),
}

impl From<crossout::Intent> for Intent {
    fn from(intent: crossout::Intent) -> Self {
        Self::Crossout(intent)
    }
}

impl From<place_match::Intent> for Intent {
    fn from(intent: place_match::Intent) -> Self {
        Self::Match(intent)
    }
}

impl From<crossout::Refusal> for Refusal {
    fn from(refusal: crossout::Refusal) -> Self {
        Self::Crossout(refusal)
    }
}

impl From<place_match::Refusal> for Refusal {
    fn from(refusal: place_match::Refusal) -> Self {
        Self::Match(refusal)
    }
}
