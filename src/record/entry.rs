use super::game::read_id;
use super::seal::{Fault, checksum, seal, unseal};
use super::words::{Words, escape, unescape};
use super::{Record, Settings};

/// One stored value, which is also one line of an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Settings(Settings),
    Game(Box<Record>),
    /// The id of the game that a mode resumes.
    Current {
        mode: String,
        id: String,
    },
    /// A value that could not be read, kept as it was found.
    Aside(String),
}

impl Entry {
    pub const SETTINGS_KEY: &str = "settings";

    pub fn game_key(id: &str) -> String {
        format!("game:{id}")
    }

    pub fn current_key(mode: &str) -> String {
        format!("current:{mode}")
    }

    /// The key under which it is stored. Equal keys are how an import finds what is already here.
    pub fn key(&self) -> String {
        match self {
            Self::Settings(_) => Self::SETTINGS_KEY.into(),
            Self::Game(record) => Self::game_key(&record.id),
            Self::Current { mode, .. } => Self::current_key(mode),
            Self::Aside(value) => format!("aside:{}-{}", value.len(), checksum(value.as_bytes())),
        }
    }

    /// Its line: printable ASCII, with a version and a checksum.
    pub fn write(&self) -> String {
        seal(&self.words())
    }

    /// Reads a line, replaying the game in it.
    pub fn read(line: &str) -> Result<Self, Fault> {
        let words = unseal(line)?;
        // Only the one spelling is read, so that whatever is read writes back the same.
        Self::from_words(&mut words.split(' '))
            .filter(|entry| entry.words() == words)
            .ok_or(Fault::Damaged)
    }

    fn words(&self) -> String {
        match self {
            Self::Settings(settings) => format!("settings {}", settings.write()),
            Self::Game(record) => format!("game {}", record.write()),
            Self::Current { mode, id } => format!("current {mode} {id}"),
            Self::Aside(value) => format!("aside ={}", escape(value)),
        }
    }

    fn from_words(words: &mut Words) -> Option<Self> {
        Some(match words.next()? {
            "settings" => Self::Settings(Settings::read(words)?),
            "game" => Self::Game(Box::new(Record::read(words)?)),
            "current" => Self::Current {
                mode: read_id(words)?,
                id: read_id(words)?,
            },
            "aside" => Self::Aside(unescape(words.next()?.strip_prefix('=')?)?),
            _ => return None,
        })
    }
}
