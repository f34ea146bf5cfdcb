//! What both games share: an [`Intent`] goes into the [`Table`], and a [`Scene`] comes out.
//!
//! Nothing here knows of a browser. Storage, the time and the dice are handed in.

mod advisor;
mod crossout;
pub mod daily;
mod example;
mod intent;
mod place_match;
mod replay;
mod route;
mod scene;
pub mod share;
pub mod stats;
mod store;
mod table;
pub mod transfer;

pub use advisor::Advisor;
pub use crossout::CrossoutScene;
pub use example::example;
pub use intent::{Intent, Note};
pub use place_match::MatchScene;
pub use replay::{Finished, Replay};
pub use route::{Kind, Mode, Problem, Route, Target};
pub use scene::{Label, Scene, SetUp};
pub use store::{Notice, Storage, StorageError, Store};
pub use table::{Now, Table};
