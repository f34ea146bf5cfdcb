//! Home, About, and the words that every screen uses.

use crate::play::{Kind, Mode};

pub const NAME: &str = "Facedown";
pub const HOME: &str = "Home";
pub const BACK: &str = "Back";
pub const MORE: &str = "More options";
pub const CLOSE: &str = "Close";
pub const CANCEL: &str = "Cancel";
pub const DISMISS: &str = "Dismiss";
pub const HINT: &str = "Hint";
pub const HISTORY: &str = "History";
pub const NO_MOVES: &str = "Your moves will be listed here.";
pub const LOADING: &str = "Loading…";
pub const NOT_LOADED: &str =
    "This part could not load. Check your connection and reload the page: your game is saved.";
pub const WORKING: &str = "Working it out…";
pub const NEW_GAME: &str = "New game and options";
pub const PLAY_ANOTHER: &str = "Play another";
pub const PLAY_AGAIN: &str = "Play it again";
pub const START_OVER: &str = "Start this board over";
pub const START_OVER_QUESTION: &str = "Your moves on this board will be cleared.";
pub const START_OVER_YES: &str = "Yes, start over";
pub const BACK_TO_GAME: &str = "Back to the game";
pub const READY_OFFLINE: &str = "Ready offline";
pub const UPDATE_READY: &str = "A new version is ready. Your games are kept.";
pub const UPDATE_NOW: &str = "Update now";
pub const NOTICE_ABOVE: &str = " There is a notice at the top of the page.";

pub const ABOUT: &str = "About";
pub const ABOUT_TEXT: [&str; 3] = [
    "Facedown is two small games of hidden grids, with a coach that knows the true odds.",
    "There is no server, account or tracking. Your games stay in this browser, and after one visit it all works offline.",
    "It is free software under the MIT licence, written in Rust with Leptos. Country names come from the Unicode CLDR, © Unicode, Inc., under the Unicode licence.",
];
pub const ONE_FILE_TEXT: &str =
    "The whole game also comes as one file, which runs from a USB stick with a double-click.";
pub const ONE_FILE_LINK: &str = "Download the one-file edition";
pub const AUTHOR_FIELDS: [&str; 5] = [
    "Author",
    "Student ID (EUID)",
    "E-mail",
    "Department",
    "Course",
];

pub fn game(kind: Kind) -> &'static str {
    match kind {
        Kind::Crossout => "Crossout",
        Kind::Match => "Place Match",
    }
}

pub fn tagline(kind: Kind) -> &'static str {
    match kind {
        Kind::Crossout => "Guess a hidden number to wipe out its row and column.",
        Kind::Match => "Find the pairs among a country’s first three letters.",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Arrows => "Arrows",
        Mode::Solo => "Solo",
        Mode::Two => "Two",
        Mode::Computer => "Computer",
    }
}

/// A mode beside its game's title.
pub fn mode_as_subtitle(of: Mode) -> &'static str {
    if of == Mode::Two {
        "Two players"
    } else {
        mode(of)
    }
}

pub fn mode_in_full(of: Mode) -> &'static str {
    match of {
        Mode::Classic => "Crossout Classic",
        Mode::Arrows => "Crossout Arrows",
        Mode::Solo => "Place Match solo",
        Mode::Two => "Place Match for two",
        Mode::Computer => "Place Match against the computer",
    }
}

pub fn author_line(field: &str, value: &str) -> String {
    format!("{field}: {value}")
}

pub fn page_title(heading: &str) -> String {
    if heading == NAME {
        NAME.into()
    } else {
        format!("{heading} · {NAME}")
    }
}

pub fn coach_switch(is_on: bool) -> &'static str {
    if is_on {
        "Turn the coach off"
    } else {
        "Turn the coach on"
    }
}

pub fn size(side: usize) -> String {
    format!("{side}×{side}")
}
