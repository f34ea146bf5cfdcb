//! Settings, and the options on the set-up screens.

use super::messages::t;
use crate::record::{Keypad, Theme};
use crate::rules::Name;
use crate::rules::place_match::{Level, Player};

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::System => t!(settings_theme_system),
        Theme::Light => t!(settings_theme_light),
        Theme::Dark => t!(settings_theme_dark),
    }
}

pub fn keypad(keypad: Keypad) -> String {
    match keypad {
        Keypad::OnTouch => t!(settings_keypad_on_touch),
        Keypad::Always => t!(settings_keypad_always),
        Keypad::Never => t!(settings_keypad_never),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Forgetful => t!(settings_level_forgetful),
        Level::Fair => t!(settings_level_fair),
        Level::Perfect => t!(settings_level_perfect),
    }
}

pub fn player_name(player: Player) -> String {
    match player {
        Player::One => t!(settings_first_player),
        Player::Two => t!(settings_second_player),
    }
}

/// `None` is a pause that does not end by itself.
pub fn pause(seconds: Option<u8>) -> String {
    match seconds {
        Some(count) => t!(settings_pause_seconds, count = count),
        None => t!(settings_pause_until_continued),
    }
}

pub fn name_saved(name: &Name) -> String {
    t!(settings_name_saved, name = name.as_str())
}
