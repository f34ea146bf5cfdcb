//! The teacher's side of a lesson: planning it, keeping it, and marking what is handed in.

mod finding;
mod hardest;
mod intake;
mod marking;
mod page;
mod planning;
mod sheet;
pub mod shelf;
mod sorting;

pub use finding::hidden_links;
pub use hardest::{Difficulty, HardCountry};
pub use intake::{Cause, Intake, Receipt, Taken, Unread};
pub use marking::Marker;
pub use page::Page;
pub use planning::{BoardError, PlanError};
pub use sheet::{Done, Mark, Row, Sheet};
pub use sorting::{Column, Sorting};

/// The most hand-ins that a lesson takes.
pub const MOST_PUPILS: usize = 400;

/// The most bytes in a paste.
pub const PASTE_LIMIT: usize = 2_000_000;
