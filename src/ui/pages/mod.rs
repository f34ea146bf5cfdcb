//! The screens on which no game is played.

mod about;
mod calendar;
mod data;
mod help;
mod home;
mod language;
mod move_by_move;
mod open_code;
mod problem;
mod reply;
mod review;
mod settings;
mod statistics;
mod still;

pub use about::About;
pub use calendar::Calendar;
pub use data::{ConfirmErase, ConfirmImport, ExportButton, ShareFile, handing_report};
pub use help::Help;
pub use home::Home;
pub use move_by_move::MoveByMove;
pub use open_code::CodeSheet;
pub use problem::ProblemPage;
pub use reply::ReplyPage;
pub use review::{ConfirmResume, ReviewPage};
pub use settings::SettingsPage;
pub use statistics::Statistics;
