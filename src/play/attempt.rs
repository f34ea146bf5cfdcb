//! A link's attempts. The first at its board counts, and the rest are practice.

use super::{Now, Store};
use crate::record::Record;

/// The attempt that is shown for this one. One that was started over gives way to the latest.
pub(super) fn followed(store: &Store, attempt: Record) -> Record {
    if attempt.game.is_settled() {
        attempt
    } else {
        latest(store, attempt)
    }
}

/// The practice that is waiting behind the result that is open.
pub(super) fn left_behind(store: &Store, open: &Record) -> Option<Record> {
    Some(latest(store, open.clone())).filter(|last| last.id != open.id && !last.game.is_over())
}

/// A fresh attempt after the latest, unless that one is still untouched.
pub(super) fn practice(store: &Store, open: &Record, now: Now) -> Record {
    let last = latest(store, open.clone());
    match last.id.next_attempt().filter(|_| last.game.steps() > 0) {
        Some(id) => Record {
            id,
            day: now.day,
            began: now.millis,
            coached: false,
            game: open.game.unplayed(),
            ..open.clone()
        },
        None => last,
    }
}

fn latest(store: &Store, mut record: Record) -> Record {
    while let Some(next) = record.id.next_attempt().and_then(|id| store.game(&id)) {
        record = next;
    }
    record
}
