//! Crossout at the table.

mod act;
pub mod aim;
mod intent;
mod scene;
mod set_up;

pub(super) use act::{act, has_taught};
pub use intent::{Event, Intent, Refusal};
pub use scene::{CrossoutScene, Stage};
pub(super) use set_up::{deal, deal_unasked, names, set_up};
