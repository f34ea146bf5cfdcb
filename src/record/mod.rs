//! The text forms of games, settings, links and exports. `docs/formats.md` specifies them.
//!
//! A released form never changes: a new one gets a new version number, and the old reader stays.

mod crossout;
mod day;
mod entry;
pub mod export;
mod game;
mod link;
mod place_match;
mod seal;
pub mod set;
mod settings;
mod words;

pub use day::Day;
pub use entry::Entry;
pub use game::{Game, Origin, Record};
pub use link::{LINK_LIMIT, Link};
pub use seal::{Fault, seal};
pub use settings::{Keypad, Pause, Settings, Theme};
pub use words::unescape;
