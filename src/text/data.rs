//! Saves, export, import and erase.

use super::format::sentences;
use super::messages::t;
use crate::play::transfer::{Summary, Unfit};
use crate::play::{Limit, Notice, StorageError};
use crate::record::export::{ImportError, LIMIT};
use crate::record::{Day, Fault};

pub fn file_name(day: Day) -> String {
    format!("facedown-{day}.txt")
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::NotSaved(StorageError::Blocked) => t!(data_storage_blocked),
        Notice::NotSaved(StorageError::Full) => t!(data_storage_full),
        Notice::Unreadable(Fault::Damaged) => t!(data_save_damaged),
        Notice::Unreadable(Fault::Newer) => t!(data_save_newer),
        Notice::TooLong(beyond) => sentences([t!(data_save_too_long), limit(beyond)]),
        Notice::Overtaken => t!(data_overtaken),
    }
}

pub fn limit(limit: Limit) -> String {
    let count = limit.most();
    match limit {
        Limit::Turns => t!(data_limit_turns, count = count),
        Limit::Boards => t!(data_limit_boards, count = count),
        Limit::Name => t!(data_limit_name, count = count),
        Limit::Line => t!(data_limit_line, count = count),
    }
}

pub fn import_question(summary: Summary) -> String {
    let new = match summary.new {
        0 => t!(data_will_add_none),
        count => t!(data_will_add, count = count),
    };
    let details = [
        (summary.left_out > 0).then(|| t!(data_will_not_fit, count = summary.left_out)),
        (summary.further > 0).then(|| t!(data_import_further, count = summary.further)),
        (summary.known > 0).then(|| t!(data_import_known, count = summary.known)),
        (summary.different > 0).then(|| t!(data_import_different, count = summary.different)),
        (summary.lessons > 0).then(|| t!(teach_import_lessons, count = summary.lessons)),
        (summary.results > 0).then(|| t!(teach_import_results, count = summary.results)),
        no_room_for_teaching(summary),
        summary.settings.then(|| t!(data_import_settings)),
    ];
    sentences([new].into_iter().chain(details.into_iter().flatten()))
}

/// What an import has really stored.
pub fn imported(stored: Summary) -> String {
    let updated = stored.further + stored.different;
    let outcome = match (stored.new, stored.left_out) {
        (0, 0) => t!(data_imported_none),
        (count, 0) => t!(data_imported, count = count),
        (count, _) => t!(data_imported_in_part, count = count),
    };
    let details = [
        (updated > 0).then(|| t!(data_imported_merged, count = updated)),
        (stored.left_out > 0).then(|| t!(data_did_not_fit, count = stored.left_out)),
        (stored.lessons > 0).then(|| t!(teach_lessons_added, count = stored.lessons)),
        (stored.results > 0).then(|| t!(teach_added, count = stored.results)),
        no_room_for_teaching(stored),
    ];
    sentences([outcome].into_iter().chain(details.into_iter().flatten()))
}

fn no_room_for_teaching(summary: Summary) -> Option<String> {
    let count = summary.teaching_left_out;
    (count > 0).then(|| t!(teach_import_no_room, count = count))
}

pub fn import_error(unfit: Unfit) -> String {
    let cause = match unfit {
        Unfit::File(error) => file_error(error),
        Unfit::TooLong(line, beyond) => {
            sentences([t!(data_file_line_too_long, line = line), limit(beyond)])
        }
        Unfit::NoRoom(StorageError::Full) => t!(data_no_room),
        Unfit::NoRoom(StorageError::Blocked) => t!(data_import_blocked),
    };
    sentences([cause, t!(data_nothing_changed)])
}

fn file_error(error: ImportError) -> String {
    let damaged = |cause| sentences([cause, t!(data_file_export_again)]);
    match error {
        ImportError::TooLarge => t!(data_file_too_large, megabytes = LIMIT / 1_000_000),
        ImportError::Empty => t!(data_file_empty),
        ImportError::NotAnExport => t!(data_file_not_an_export),
        ImportError::NotPlainText => t!(data_file_not_plain_text),
        ImportError::Newer => t!(data_file_newer),
        ImportError::Line(line) => damaged(t!(data_file_line_damaged, line = line)),
        ImportError::CutShort => damaged(t!(data_file_cut_short)),
        ImportError::Miscounted => damaged(t!(data_file_miscounted)),
    }
}
