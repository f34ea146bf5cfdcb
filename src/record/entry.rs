use super::seal::{Fault, Version, checksum, seal_as, unseal};
use super::words::{Words, escape, unescape};
use super::{GameId, HandIn, LessonId, Mode, Plan, Record, Settings, Taught};

/// One stored value, which is also one line of an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Settings(Settings),
    Game(Box<Record>),
    /// The id of the game that a mode resumes.
    Current {
        mode: Mode,
        id: GameId,
    },
    /// A value that could not be read, or a version of a game that does not count, kept unchanged.
    Aside(String),
    /// A teacher's lesson.
    Lesson(Box<Taught>),
    /// What a pupil has handed in for a lesson.
    Result(Box<HandIn>),
    /// What is in the lesson editor.
    Draft(Plan),
}

impl Entry {
    pub const SETTINGS_KEY: &str = "settings";
    pub const DRAFT_KEY: &str = "draft";
    pub const GAME_PREFIX: &str = "game:";
    pub const LESSON_PREFIX: &str = "lesson:";

    pub fn game_key(id: &GameId) -> String {
        format!("{}{id}", Self::GAME_PREFIX)
    }

    pub fn current_key(mode: Mode) -> String {
        format!("current:{}", mode.word())
    }

    pub fn lesson_key(id: LessonId) -> String {
        format!("{}{id}", Self::LESSON_PREFIX)
    }

    /// What the keys of a lesson's hand-ins begin with.
    pub fn results_prefix(lesson: LessonId) -> String {
        format!("result:{lesson}-")
    }

    /// The key under which it is stored. Equal keys are how an import finds what is already here.
    pub fn key(&self) -> String {
        match self {
            Self::Settings(_) => Self::SETTINGS_KEY.into(),
            Self::Game(record) => Self::game_key(&record.id),
            Self::Current { mode, .. } => Self::current_key(*mode),
            Self::Aside(value) => format!("aside:{}-{}", value.len(), checksum(value.as_bytes())),
            Self::Lesson(taught) => Self::lesson_key(taught.lesson.id()),
            Self::Result(hand_in) => {
                let prefix = hand_in.lesson().map(Self::results_prefix);
                format!("{}{}", prefix.unwrap_or_default(), hand_in.id())
            }
            Self::Draft(_) => Self::DRAFT_KEY.into(),
        }
    }

    /// Its line: printable ASCII, with a version and a checksum.
    pub fn write(&self) -> String {
        seal_as(self.version(), &self.words())
    }

    /// Reads a line, replaying the game in it.
    pub fn read(line: &str) -> Result<Self, Fault> {
        let words = unseal(line)?;
        // Only the one spelling is read, so that whatever is read writes back the same.
        Self::from_words(&mut words.split(' '))
            .filter(|entry| entry.write() == line)
            .ok_or(Fault::Damaged)
    }

    /// The lowest version that can hold it.
    pub fn version(&self) -> Version {
        match self {
            Self::Settings(settings) => settings.version(),
            Self::Game(record) => record.version(),
            Self::Current { .. } | Self::Aside(_) => Version::One,
            Self::Lesson(_) | Self::Result(_) | Self::Draft(_) => Version::Two,
        }
    }

    fn words(&self) -> String {
        match self {
            Self::Settings(settings) => format!("settings {}", settings.write()),
            Self::Game(record) => format!("game {}", record.write()),
            Self::Current { mode, id } => format!("current {} {id}", mode.word()),
            Self::Aside(value) => format!("aside ={}", escape(value)),
            Self::Lesson(taught) => format!("lesson {}", taught.write()),
            Self::Result(hand_in) => format!("result {}", hand_in.write()),
            Self::Draft(plan) => format!("draft {}", plan.write()),
        }
    }

    fn from_words(words: &mut Words) -> Option<Self> {
        Some(match words.next()? {
            "settings" => Self::Settings(Settings::read(words)?),
            "game" => Self::Game(Box::new(Record::read(words)?)),
            "current" => Self::Current {
                mode: Mode::from_word(words.next()?)?,
                id: GameId::parse(words.next()?)?,
            },
            "aside" => Self::Aside(unescape(words.next()?.strip_prefix('=')?)?),
            "lesson" => Self::Lesson(Box::new(Taught::read(words)?)),
            "result" => {
                let hand_in = HandIn::read(words.next()?).ok();
                Self::Result(Box::new(hand_in.filter(|one| one.lesson().is_some())?))
            }
            "draft" => Self::Draft(Plan::read(words)?),
            _ => return None,
        })
    }
}
