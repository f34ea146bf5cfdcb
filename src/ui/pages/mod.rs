//! The screens on which no game is played.

mod about;
mod calendar;
mod data;
mod help;
mod home;
mod options;
mod problem;
mod report;
mod review;
mod settings;
mod statistics;

pub use about::About;
pub use calendar::Calendar;
pub use help::Help;
pub use home::Home;
pub use options::GameOptions;
pub use problem::ProblemPage;
pub use report::figures;
pub use review::ReviewPage;
pub use settings::SettingsPage;
pub use statistics::Statistics;
