//! Which of two versions of a game counts.

use std::cmp::Ordering;

use crate::play::Store;
use crate::play::store::aside;
use crate::record::{Entry, Origin, Record};

/// How a game in a file stands to the one here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    New,
    Further,
    Known,
    Different,
    NewLesson,
    NewResult,
}

/// What an import must write for one entry of a file, in that order.
pub struct Change {
    /// `None` for what is not counted. A board that was only looked at is no game yet.
    pub meeting: Option<Meeting>,
    pub writes: Vec<Entry>,
}

impl Change {
    pub fn of(entry: Entry, store: &mut Store) -> Self {
        let (meeting, writes) = match entry {
            Entry::Game(theirs) => {
                let is_begun = theirs.game.steps() > 0;
                let ours = store.game(&theirs.id);
                let (meeting, writes) = meet(ours, *theirs, store);
                (is_begun.then_some(meeting), writes)
            }
            _ if store.get(&entry.key()).is_some() => (None, Vec::new()),
            Entry::Lesson(_) => (Some(Meeting::NewLesson), vec![entry]),
            Entry::Result(_) => (Some(Meeting::NewResult), vec![entry]),
            _ => (None, vec![entry]),
        };
        Self { meeting, writes }
    }
}

fn meet(ours: Option<Record>, theirs: Record, store: &mut Store) -> (Meeting, Vec<Entry>) {
    let ours = match ours {
        Some(ours) if ours.game.steps() > 0 || theirs.game.steps() == 0 => ours,
        _ => return (Meeting::New, vec![Entry::Game(theirs.into())]),
    };
    let (kept, other) = choose(ours.clone(), theirs);
    let is_changed = kept != ours;
    let other = other.filter(|other| is_changed || !store.is_aside(other));
    let meeting = match other {
        Some(_) => Meeting::Different,
        None if is_changed => Meeting::Further,
        None => Meeting::Known,
    };
    let mut writes = Vec::from_iter(other.as_ref().map(aside));
    writes.extend(is_changed.then(|| Entry::Game(kept.into())));
    (meeting, writes)
}

/// The version that counts, and the other unless it is only an earlier stage of the same play.
pub fn choose(ours: Record, theirs: Record) -> (Record, Option<Record>) {
    // A board that was only looked at was not begun, on time or otherwise.
    match (ours.game.steps(), theirs.game.steps()) {
        (_, 0) => return (ours, None),
        (0, _) => return (theirs, None),
        _ => {}
    }
    let is_further = theirs.game.continues(&ours.game) && theirs.game != ours.game;
    let theirs_wins = match is_late(&ours).cmp(&is_late(&theirs)) {
        Ordering::Equal => is_further || rank(&theirs) > rank(&ours),
        lateness => lateness.is_gt(),
    };
    let displaces_late = theirs_wins && is_late(&ours) != is_late(&theirs);
    let (mut kept, other) = if theirs_wins {
        (theirs, ours)
    } else {
        (ours, theirs)
    };
    if displaces_late || !kept.game.continues(&other.game) {
        return (kept, Some(other));
    }
    if theirs_wins {
        kept.coached |= other.coached;
        kept.to_beat = kept.to_beat.or(other.to_beat);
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
