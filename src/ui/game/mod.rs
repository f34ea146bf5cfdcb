//! What the screens of both games have in common.

mod appraised;
mod bar;
mod class_link;
mod ending;
mod hand_over;
mod headline;
mod history;
mod next_daily;
mod report;
mod set_up;
mod sharing;

pub use appraised::Appraised;
pub use bar::GameBar;
pub use ending::{Ending, PlayAgain};
pub use hand_over::HandOver;
pub use history::History;
pub use report::Report;
pub use set_up::{CoachSwitch, ConfirmReplace, SetUpScreen};
pub use sharing::{ChallengeButton, ShareButton};
