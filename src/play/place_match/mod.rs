//! Place Match at the table.

mod act;
mod clue;
mod dealer;
mod intent;
mod met;
mod mystery;
mod scene;
mod set_up;

pub(super) use act::act;
pub use clue::{Clue, SecretFlag, Token};
pub(super) use dealer::Dealer;
pub use dealer::{dealt_size, offered_sizes, sizes};
pub use intent::{Event, Intent, Refusal};
pub(super) use met::Met;
pub use mystery::{Mysteries, Question, Source, Wrong};
pub use scene::{MatchScene, Stage};
pub(super) use set_up::{Draft, names};
