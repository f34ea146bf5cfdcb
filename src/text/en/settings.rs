//! Settings, and the options on the set-up screens. Each list of choices is in its type's order.

use super::grammar::count;
use crate::rules::Name;

pub const TITLE: &str = "Settings";
pub const OPTIONS: &str = "Options";
pub const THEME: &str = "Colours";
pub const THEMES: &[&str] = &["Automatic", "Light", "Dark"];
pub const KEYPAD: &str = "Keypad";
pub const KEYPADS: &[&str] = &["On touch", "Always", "Never"];
pub const COACH: &str = "Coach: odds and hints";
pub const PROMPTS: &str = "Prompts for learning Arrows";
pub const SAVE_NAME: &str = "Save";
pub const SIZE: &str = "Board size";
pub const TOGETHER: &str = "Turn both together";
pub const PAUSE: &str = "Pause after a miss";
pub const CONTEST: &str = "How to compete";
pub const CONTESTS: &[&str] = &["One board", "Rounds"];
pub const ONE_BOARD_HELP: &str = "Take turns on one board. Most pairs wins.";
pub const ROUNDS_HELP: &str = "Each solves a whole board in turn. Fewest turns wins.";
pub const ROUNDS: &str = "Boards each";
pub const PLAY_ON: &str = "Play on until every pair is found";
pub const LEVEL: &str = "The computer’s memory";
pub const LEVELS: &[&str] = &["Forgetful", "Fair", "Perfect"];
pub const PLAYER_NAMES: [&str; 2] = ["First player or team", "Second player or team"];

/// `None` is a pause that does not end by itself.
pub fn pause(seconds: Option<u8>) -> String {
    seconds.map_or("Until I continue".into(), |seconds| {
        count(seconds.into(), "second")
    })
}

pub fn name_saved(name: &Name) -> String {
    format!("Your name is now {}.", name.as_str())
}
