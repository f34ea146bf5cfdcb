//! A game with all that is stored beside its moves.

use super::seal::Version;
use super::words::{Word, Words, field, number, read_names, write_names};
use super::{Day, Game, GameId, Terms};

/// Where a game's first deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Dealt at random.
    Free,
    /// The daily board of this day.
    Daily(Day),
    /// Given by a link. Someone may know its answers, so it counts in no statistics.
    Link,
}

impl Origin {
    /// Whether the statistics and the atlas count a game of this origin.
    pub fn counts(self) -> bool {
        self != Self::Link
    }
}

/// A game as it is stored: its deals and its moves. All else is found by replaying them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// The local date on which it began.
    pub day: Day,
    /// When it began, in milliseconds since 1970.
    pub began: u64,
    pub origin: Origin,
    /// Whether the coach helped.
    pub coached: bool,
    /// The players' names; empty where none was given.
    pub names: [String; 2],
    pub terms: Terms,
    pub game: Game,
}

impl Record {
    /// As much of it as version 1 can read, unless only a teacher's link leads to its board.
    pub fn for_version_one(&self) -> Option<Self> {
        let game = self.game.for_version_one()?;
        (!self.terms.coach.is_fixed()).then(|| Self {
            terms: Terms::default(),
            game,
            ..self.clone()
        })
    }

    /// The lowest version that has its words.
    pub(super) fn version(&self) -> Version {
        if self.terms == Terms::default() {
            self.game.version()
        } else {
            Version::Two
        }
    }

    pub(super) fn write(&self) -> String {
        let Self { id, day, began, .. } = self;
        let origin = match self.origin {
            Origin::Free => "free",
            Origin::Daily(day) => &day.to_string(),
            Origin::Link => "link",
        };
        let (coach, names, game) = (
            self.coached.word(),
            write_names(&self.names),
            self.game.write(),
        );
        let terms = self.terms.write();
        format!("{id} day={day} at={began} from={origin} coach={coach} names={names}{terms} {game}")
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        let record = Self {
            id: GameId::parse(words.next()?)?,
            day: Day::parse(field(words, "day")?)?,
            began: number(field(words, "at")?)?,
            origin: match field(words, "from")? {
                "free" => Origin::Free,
                "link" => Origin::Link,
                day => Origin::Daily(Day::parse(day)?),
            },
            coached: Word::from_word(field(words, "coach")?)?,
            names: read_names(field(words, "names")?)?,
            terms: Terms::read(words)?,
            game: Game::read(words)?,
        };
        let is_sound = record
            .terms
            .class
            .iter()
            .all(|class| class.suits(&record.game));
        is_sound.then_some(record)
    }
}
