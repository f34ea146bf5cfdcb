//! Which of two versions of a game counts.

use std::cmp::Ordering;

use crate::record::{Entry, Origin, Record, Terms};

/// A version of a game that does not count, in the form in which it is kept.
pub fn aside(record: &Record) -> Entry {
    Entry::Aside(Entry::Game(record.clone().into()).write())
}

/// The version that counts, and the other unless it is only an earlier stage of the same play.
pub fn choose(ours: Record, theirs: Record) -> (Record, Option<Record>) {
    // A board that was only looked at was not begun, on time or otherwise.
    let are_begun = ours.game.steps() > 0 && theirs.game.steps() > 0;
    let is_further = theirs.game.continues(&ours.game) && theirs.game != ours.game;
    let theirs_wins = match is_late(&ours).cmp(&is_late(&theirs)) {
        _ if !are_begun => theirs.game.steps() > 0,
        Ordering::Equal => is_further || rank(&theirs) > rank(&ours),
        lateness => lateness.is_gt(),
    };
    let displaces_late = theirs_wins && is_late(&ours) != is_late(&theirs);
    let (was_coached, to_beat) = (ours.coached, ours.terms.to_beat);
    let (mut kept, other) = if theirs_wins {
        (theirs, ours)
    } else {
        (ours, theirs)
    };
    if are_begun && (displaces_late || !kept.game.continues(&other.game)) {
        // What was seen of this board here stays seen, whichever moves count.
        kept.coached |= was_coached;
        kept.terms.to_beat = kept.terms.to_beat.or(to_beat);
        return (kept, Some(other));
    }
    kept.coached |= other.coached;
    if are_begun && kept.terms == Terms::default() {
        kept.terms = other.terms;
    }
    (kept, None)
}

/// Whether it is a daily board that was begun after its day, from the calendar.
fn is_late(record: &Record) -> bool {
    matches!(record.origin, Origin::Daily(day) if record.day > day)
}

/// A finished game beats one under way, and of two finished games neither is further.
fn rank(record: &Record) -> usize {
    if record.game.has_result() {
        usize::MAX
    } else {
        record.game.steps()
    }
}
