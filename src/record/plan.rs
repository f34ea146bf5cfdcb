//! A lesson in the editor, before its boards are dealt.

use super::words::{Word, Words, escape, field, number, push_item, unescape};
use super::{Guessing, Lesson, Pause, Settings};
use crate::rules::place_match::{Deck, Options, Turning};
use crate::rules::{Continent, Country, crossout};

/// Which one-player game a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Arrows,
    Classic,
    Letters,
    Deck(Deck),
}

impl Word for Activity {
    const ALL: &[Self] = &[
        Self::Deck(Deck::Flags),
        Self::Deck(Deck::Names),
        Self::Deck(Deck::Capitals),
        Self::Letters,
        Self::Arrows,
        Self::Classic,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Deck(Deck::Flags) => "flags",
            Self::Deck(Deck::Names) => "names",
            Self::Deck(Deck::Capitals) => "capitals",
            Self::Letters => "letters",
            Self::Arrows => "arrows",
            Self::Classic => "classic",
        }
    }
}

impl Activity {
    /// In the order in which they are offered.
    pub fn all() -> Vec<Self> {
        Self::ALL.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub title: String,
    /// The language that pupils play in, unless it is each one's own.
    pub language: Option<String>,
    /// There is at least one.
    pub boards: Vec<BoardPlan>,
}

/// Every option is kept, so that trying another activity loses none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPlan {
    pub activity: Activity,
    pub side: usize,
    /// Where the countries come from that are not chosen: `None` for the whole world.
    pub continent: Option<Continent>,
    pub chosen: Vec<Country>,
    pub mystery: bool,
    pub turning: Turning,
    pub pause: Pause,
    pub coach: bool,
    pub guessing: Guessing,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            title: String::new(),
            language: None,
            boards: vec![BoardPlan::default()],
        }
    }
}

impl Default for BoardPlan {
    fn default() -> Self {
        Self {
            activity: Activity::Deck(Deck::Flags),
            side: 4,
            continent: None,
            chosen: Vec::new(),
            mystery: true,
            turning: Options::SOLO.turning,
            pause: Settings::default().pause,
            coach: false,
            guessing: Guessing::Tapping,
        }
    }
}

impl Plan {
    pub(super) fn write(&self) -> String {
        let language = escape(self.language.as_deref().unwrap_or_default());
        let mut line = format!("title={} language={language}", escape(&self.title));
        for board in &self.boards {
            push_item(&mut line, ' ', &board.write());
        }
        line
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        let plan = Self {
            title: unescape(field(words, "title")?)?,
            language: Some(unescape(field(words, "language")?)?).filter(|tag| !tag.is_empty()),
            boards: words.map(BoardPlan::read).collect::<Option<_>>()?,
        };
        let is_sound = (1..=Lesson::MOST_TASKS).contains(&plan.boards.len());
        is_sound.then_some(plan)
    }
}

impl BoardPlan {
    fn write(&self) -> String {
        let mut word = format!(
            "{},{},{},{},{},{},{},{}",
            self.activity.word(),
            self.side,
            self.continent.word(),
            self.mystery.word(),
            self.turning.word(),
            self.pause.number(),
            self.coach.word(),
            self.guessing.word(),
        );
        for country in &self.chosen {
            push_item(&mut word, ',', country.code());
        }
        word
    }

    fn read(word: &str) -> Option<Self> {
        let mut parts = word.split(',');
        Some(Self {
            activity: Word::from_word(parts.next()?)?,
            side: crossout::Size::new(number(parts.next()?)?)?.side(),
            continent: Word::from_word(parts.next()?)?,
            mystery: Word::from_word(parts.next()?)?,
            turning: Word::from_word(parts.next()?)?,
            pause: Pause::new(number(parts.next()?)?)?,
            coach: Word::from_word(parts.next()?)?,
            guessing: Word::from_word(parts.next()?)?,
            chosen: parts.map(Country::from_code).collect::<Option<_>>()?,
        })
    }
}
