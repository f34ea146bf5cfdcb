//! Saves, export, import and erase.

use super::grammar::count;
use crate::play::transfer::Summary;
use crate::play::{Notice, StorageError};
use crate::record::export::{ImportError, LIMIT};
use crate::record::{Day, Fault};

pub const HEADING: &str = "Your data";
pub const INTRO: &str = "Your games are kept in this browser only, and a browser may clear them after a time away. Export a file to keep them safe, or to take them to another device.";
pub const EXPORT: &str = "Export my data";
pub const EXPORTED: &str = "Your data is exported as a file.";
pub const NOT_EXPORTED: &str = "This browser would not save the file.";
pub const IMPORT: &str = "Import a file";
pub const IMPORT_TITLE: &str = "Import this file?";
pub const IMPORT_YES: &str = "Yes, import";
pub const UNREADABLE: &str = "The browser could not read that file. Nothing was changed.";
pub const ERASE: &str = "Erase my data";
pub const ERASE_TITLE: &str = "Erase all your data?";
pub const ERASE_QUESTION: &str = "Every Facedown game, streak and setting in this browser will be gone for good. Export first if you may want them back.";
pub const ERASE_YES: &str = "Yes, erase";
pub const ERASED: &str = "Your data is erased.";

pub fn file_name(day: Day) -> String {
    format!("facedown-{day}.txt")
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::NotSaved(StorageError::Blocked) => {
            "This browser blocks storage, so nothing is saved. You can still play."
        }
        Notice::NotSaved(StorageError::Full) => {
            "Storage is full, so new moves are not saved. Export from Settings to keep them."
        }
        Notice::SetAside(Fault::Damaged) => {
            "A damaged save was set aside, unchanged. Everything else has loaded."
        }
        Notice::SetAside(Fault::Newer) => {
            "A save from a newer version was set aside, unchanged. Everything else has loaded."
        }
    }
}

pub fn import_question(summary: Summary) -> String {
    let mut text = format!("It will add {}.", new_games(summary));
    let mut mention = |games: usize, what: &str| {
        if games > 0 {
            text += &format!(" {what}: {}.", count(games, "game"));
        }
    };
    mention(
        summary.further,
        "Played further in the file, and brought up to date",
    );
    mention(summary.known, "Already here, and not added again");
    mention(
        summary.different,
        "Played differently here, so one version counts and the other is set aside",
    );
    text + if summary.settings {
        " Its settings will be used."
    } else {
        ""
    }
}

pub fn imported(summary: Summary) -> String {
    format!("The file is imported, with {} added.", new_games(summary))
}

fn new_games(summary: Summary) -> String {
    match summary.new {
        0 => "no new games".into(),
        games => count(games, "game"),
    }
}

pub fn import_error(error: ImportError) -> String {
    let cause = match error {
        ImportError::TooLarge => format!(
            "That file is too large: the limit is {} MB.",
            LIMIT / 1_000_000
        ),
        ImportError::Empty => "That file is empty.".into(),
        ImportError::NotAnExport => {
            "That file is not a Facedown export, which is plain text and begins “Facedown export”."
                .into()
        }
        ImportError::Newer => "A newer version of Facedown wrote that file. Update first.".into(),
        ImportError::Line(line) => {
            format!("Line {line} of that file is damaged: it was changed, or broken in two.")
        }
        ImportError::CutShort => "That file is cut short: its closing line is missing.".into(),
        ImportError::Miscounted => "Lines were added to that file, or removed from it.".into(),
    };
    cause + " Nothing was changed."
}
