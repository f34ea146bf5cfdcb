//! A game with all that is stored beside its moves.

use super::seal::Version;
use super::words::{Word, Words, field, number, optional_field, read_names, write_names};
use super::{Class, Day, Game};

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

/// A game as it is stored: its deals and its moves. All else is found by replaying them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What makes it the same game in another tab or in an import: a–z, 0–9 and hyphens.
    pub id: String,
    /// The local date on which it began.
    pub day: Day,
    /// When it began, in milliseconds since 1970.
    pub began: u64,
    pub origin: Origin,
    /// Whether the coach helped.
    pub coached: bool,
    /// The players' names; empty where none was given.
    pub names: [String; 2],
    /// The score of the friend who sent its first board as a challenge.
    pub to_beat: Option<i16>,
    /// What its class link settled.
    pub class: Option<Box<Class>>,
    pub game: Game,
}

impl Record {
    /// The lowest version that has its words.
    pub(super) fn version(&self) -> Version {
        match (self.to_beat, &self.class) {
            (None, None) => self.game.version(),
            _ => Version::Two,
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
        let beat = self
            .to_beat
            .map_or(String::new(), |score| format!(" beat={score}"));
        let class = self
            .class
            .as_ref()
            .map_or(String::new(), |class| format!(" class={}", class.write()));
        format!(
            "{id} day={day} at={began} from={origin} coach={coach} names={names}{beat}{class} {game}"
        )
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        let record = Self {
            id: read_id(words)?,
            day: Day::parse(field(words, "day")?)?,
            began: number(field(words, "at")?)?,
            origin: match field(words, "from")? {
                "free" => Origin::Free,
                "link" => Origin::Link,
                day => Origin::Daily(Day::parse(day)?),
            },
            coached: Word::from_word(field(words, "coach")?)?,
            names: read_names(field(words, "names")?)?,
            to_beat: optional_field(words, "beat")
                .map(str::parse)
                .transpose()
                .ok()?,
            class: match optional_field(words, "class") {
                Some(word) => Some(Class::read(word)?.into()),
                None => None,
            },
            game: Game::read(words)?,
        };
        let is_sound = record.class.iter().all(|class| class.suits(&record.game));
        is_sound.then_some(record)
    }
}

pub(super) fn read_id(words: &mut Words) -> Option<String> {
    let id = words.next()?;
    let is_plain = id
        .bytes()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (is_plain && !id.is_empty()).then(|| id.into())
}
