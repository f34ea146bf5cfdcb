//! The teacher's side of a lesson: planning it, keeping it, and marking what is handed in.

mod hardest;
mod intake;
mod mark;
mod marking;
mod page;
mod planning;
mod receipt;
mod roll;
mod sheet;
pub mod shelf;
mod sorting;

pub use hardest::{Difficulty, HardBoard, HardCountry};
pub use intake::Intake;
pub use mark::{Done, Mark};
pub use marking::Marker;
pub use page::{Handle, Page};
pub use planning::{BoardError, PlanError};
pub use receipt::{Cause, Receipt, Taken, Unread};
pub use roll::Roll;
pub use sheet::{MarkSheet, Row};
pub use sorting::{Column, Sorting};

/// The most hand-ins that a lesson takes.
pub const MOST_PUPILS: usize = 400;

/// The most bytes in a paste.
pub const PASTE_LIMIT: usize = 2_000_000;
