//! Every sentence that a player reads or hears.
//!
//! The words are in `locales/en.po`, and [`t!`] gives one message of it. The modules here choose
//! the message that fits a state of the game. See docs/languages.md.

pub mod class;
pub mod common;
pub mod crossout;
pub mod data;
pub mod dates;
pub mod findings;
pub mod format;
pub mod help;
pub mod lesson;
pub mod messages;
pub mod place_match;
pub mod problems;
pub mod question;
pub mod result;
pub mod review;
pub mod settings;
pub mod share;
pub mod stats;
pub mod teach;
pub mod world;

mod article;
mod counts;
mod english;
mod history;
mod language;
mod locale;
mod lookup;
mod speech;
mod status;
mod translation;
mod verdict;

pub use english::English;
pub use format::number;
pub use history::HistoryEntry;
pub use language::{set_locale, set_translation};
pub use locale::{DateStyle, ListStyle, Locale, NumberStyle, Plural};
pub use messages::t;
pub use question::Question;
pub use speech::Speech;
pub use status::{news, refusal, status};
pub use translation::Translation;
pub use verdict::verdict;
