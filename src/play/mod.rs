//! What both games share: a [`Command`] goes into the [`Table`], [`Event`]s or a [`Refusal`] come
//! back, and a [`Scene`] says how things then stand for a [`Visit`].
//!
//! Nothing here knows of a browser. Storage, the time and the dice are handed in.

pub mod appraisal;
mod arrived;
mod attempt;
mod class;
pub mod crossout;
mod cue;
pub mod daily;
pub mod example;
mod games;
mod illustration;
mod intent;
mod label;
pub mod lesson;
mod limits;
mod mode;
mod naming;
mod now;
mod passing;
pub mod pasted;
pub mod place_match;
mod ready_made;
mod replay;
pub mod reply;
pub mod result;
mod route;
mod scene;
mod screen;
mod seat;
mod seating;
pub mod stats;
mod store;
mod table;
pub mod teach;
pub mod transfer;
mod verdict;
mod visit;
pub mod world;

pub use crate::record::{Kind, Mode};
pub use class::ClassOffer;
pub use crossout::CrossoutScene;
pub use cue::Cue;
pub use illustration::illustration;
pub use intent::{Command, Event, Intent, Refusal, Stamp};
pub use label::Label;
pub use limits::Limit;
pub use mode::{Opponent, RuleSet, Rules};
pub use naming::{gazetteer, set_gazetteer, with_gazetteer};
pub use now::Now;
pub use place_match::MatchScene;
pub use ready_made::ReadyMade;
pub use replay::Replay;
pub use route::{Problem, Route, Target};
pub use scene::{BoardId, Scene, SetUp};
pub use screen::Screen;
pub use seat::{Seat, Step};
pub use seating::Seating;
pub use store::{Notice, Saved, Storage, StorageError, Store, is_our_key};
pub use table::Table;
pub use verdict::Verdict;
pub use visit::{Spot, Visit, Way};
