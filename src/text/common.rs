//! Home, About, and the words that every screen uses.

use super::messages::t;
use crate::play::{Kind, Mode};

pub fn about_text() -> Vec<String> {
    vec![
        t!(common_about_games),
        t!(common_about_privacy),
        t!(common_about_licence),
        t!(language_about),
    ]
}

pub fn author_fields() -> [String; 5] {
    [
        t!(common_author),
        t!(common_author_id),
        t!(common_author_email),
        t!(common_author_department),
        t!(common_author_course),
    ]
}

pub fn game(kind: Kind) -> String {
    match kind {
        Kind::Crossout => t!(common_game_crossout),
        Kind::Match => t!(common_game_match),
    }
}

pub fn tagline(kind: Kind) -> String {
    match kind {
        Kind::Crossout => t!(common_tagline_crossout),
        Kind::Match => t!(common_tagline_match),
    }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!(common_mode_classic),
        Mode::Arrows => t!(common_mode_arrows),
        Mode::Solo => t!(common_mode_solo),
        Mode::Two => t!(common_mode_two),
        Mode::Computer => t!(common_mode_computer),
    }
}

/// A mode beside its game's title.
pub fn mode_as_subtitle(of: Mode) -> String {
    match of {
        Mode::Two => t!(common_mode_two_players),
        _ => mode(of),
    }
}

pub fn mode_in_full(of: Mode) -> String {
    match of {
        Mode::Classic => t!(common_full_classic),
        Mode::Arrows => t!(common_full_arrows),
        Mode::Solo => t!(common_full_solo),
        Mode::Two => t!(common_full_two),
        Mode::Computer => t!(common_full_computer),
    }
}

pub fn author_line(field: &str, value: &str) -> String {
    t!(common_author_line, field = field, value = value)
}

pub fn page_title(heading: &str) -> String {
    if heading == t!(common_name) {
        heading.into()
    } else {
        t!(common_page_title, heading = heading)
    }
}

pub fn coach_switch(is_on: bool) -> String {
    if is_on {
        t!(common_coach_turn_off)
    } else {
        t!(common_coach_turn_on)
    }
}

pub fn size(side: usize) -> String {
    format!("{side}×{side}")
}

/// What a mode is, in a few words.
pub fn mode_in_brief(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!(common_brief_classic),
        Mode::Arrows => t!(common_brief_arrows),
        Mode::Solo => t!(common_brief_solo),
        Mode::Two => t!(common_brief_two),
        Mode::Computer => t!(common_brief_computer),
    }
}
