//! Place Match at the table.

mod act;
mod cards;
mod clue;
mod dealer;
mod game;
mod intent;
mod met;
mod mystery;
mod scene;
mod set_up;

pub(super) use act::act;
pub use cards::{Card, Face, Turn};
pub use clue::{Clue, SecretFlag, Token};
pub(super) use dealer::Dealer;
pub use dealer::{dealt_size, offered_sizes, sizes};
pub(super) use game::MatchGame;
pub use intent::{Event, Intent, Refusal};
pub(super) use met::Met;
pub use mystery::{Mysteries, Question, Source, Wrong};
pub use scene::{MatchScene, Stage};
pub(super) use set_up::{Draft, names};
