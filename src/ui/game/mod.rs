//! What the screens of both games have in common.

mod appraised;
mod ask;
mod bar;
mod class_link;
mod ending;
mod hand_over;
mod headline;
mod history;
mod menu;
mod next_daily;
mod report;
mod set_up;
mod sharing;
mod ways_on;

pub use appraised::Appraised;
pub use ask::AskFirst;
pub use bar::GameBar;
pub use class_link::ClassLink;
pub use ending::Ending;
pub use hand_over::{HandOver, ReplySheet, SendLink};
pub use history::History;
pub use menu::GameMenu;
pub use report::Report;
pub use set_up::{CoachSwitch, SetUpScreen};
pub use sharing::{ChallengeButton, CopyByHand, ShareButton, way_to};
pub use ways_on::PlayAgain;
