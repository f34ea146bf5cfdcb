use super::Day;
use super::words::{Word, Words, field, number, read_names, write_names};
use crate::rules::{crossout, place_match};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Crossout(crossout::Game),
    Match(place_match::Game),
}

impl Game {
    /// How many steps were taken since the first deal.
    pub fn steps(&self) -> usize {
        match self {
            Self::Crossout(game) => game.actions().len(),
            Self::Match(game) => game.actions().len(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Crossout(game) => game.is_over(),
            Self::Match(game) => game.is_over(),
        }
    }

    /// The same game as it stood after its first `steps` steps.
    pub fn rewound(&self, steps: usize) -> Self {
        let words = self.write();
        let kept = words.split(' ').count() - self.steps().saturating_sub(steps);
        let end = words
            .split(' ')
            .take(kept)
            .map(|word| word.len() + 1)
            .sum::<usize>()
            - 1;
        Self::read(&mut words[..end].split(' ')).unwrap_or_else(|| self.clone())
    }

    /// This game, with the steps that only `other` has taken played after its own.
    ///
    /// The two must start from the same deal. Steps that no longer fit are dropped.
    pub fn merged(&self, other: &Self) -> Self {
        let (mut merged, theirs) = (self.write(), other.write());
        let pairs = merged.split(' ').zip(theirs.split(' '));
        let shared = pairs.take_while(|(one, other)| one == other).count();
        let mut game = self.clone();
        for step in theirs.split(' ').skip(shared) {
            let longer = format!("{merged} {step}");
            if let Some(next) = Self::read(&mut longer.split(' ')) {
                (game, merged) = (next, longer);
            }
        }
        game
    }

    /// Whether this is `earlier`, perhaps with more steps.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.write() + " ").starts_with(&(earlier.write() + " "))
    }

    /// Each step is exactly one word, after the options and the first deal.
    pub(super) fn write(&self) -> String {
        match self {
            Self::Crossout(game) => format!("crossout {}", super::crossout::write(game)),
            Self::Match(game) => format!("match {}", super::place_match::write(game)),
        }
    }

    fn read(words: &mut Words) -> Option<Self> {
        match words.next()? {
            "crossout" => super::crossout::read(words).map(Self::Crossout),
            "match" => super::place_match::read(words).map(Self::Match),
            _ => None,
        }
    }
}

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
    pub game: Game,
}

impl Record {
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
        format!("{id} day={day} at={began} from={origin} coach={coach} names={names} {game}")
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        Some(Self {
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
            game: Game::read(words)?,
        })
    }
}

pub(super) fn read_id(words: &mut Words) -> Option<String> {
    let id = words.next()?;
    let is_plain = id
        .bytes()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    (is_plain && !id.is_empty()).then(|| id.into())
}
