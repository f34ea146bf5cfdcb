//! The text forms of games, settings, links and exports. `docs/formats.md` specifies them.
//!
//! A released form never changes: a new one gets a new version number, and the old reader stays.

mod class;
mod crossout;
mod day;
mod deck;
mod dense;
mod entry;
pub mod export;
mod game;
mod hand_in;
mod id;
mod language;
mod lesson;
mod link;
mod mail;
mod mask;
mod match_options;
mod mode;
mod moves;
mod mystery;
mod packed;
mod place_match;
mod plan;
mod pupil;
mod seal;
pub mod set;
mod settings;
mod steps;
mod stored;
mod task;
mod taught;
mod terms;
mod words;

pub use class::Class;
pub use day::Day;
pub use dense::is_code_digit;
pub use entry::Entry;
pub use game::Game;
pub use hand_in::{HAND_IN_LIMIT, HandIn, HandInId};
pub use id::{GameId, LessonId};
pub use language::Language;
pub use lesson::{Lesson, LessonError};
pub use link::{LINK_LIMIT, Link};
pub use mode::{Kind, Mode};
pub use place_match::{read_place, write_place};
pub use plan::{Activity, BoardPlan, Plan};
pub use pupil::{PupilId, tidy};
pub use seal::{Fault, Version, checksum, seal, seal_as};
pub use settings::{Guessing, Keypad, Pause, Settings, Theme};
pub use stored::{Origin, Record};
pub use task::{Content, Task};
pub use taught::Taught;
pub use terms::{Coach, Terms};
pub use words::unescape;
