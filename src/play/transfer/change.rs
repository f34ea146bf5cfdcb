//! What one entry of a file changes here.

use crate::play::Store;
use crate::play::store::{aside, choose};
use crate::record::{Entry, Record};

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
    pub fn of(entry: Entry, store: &Store) -> Self {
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

fn meet(ours: Option<Record>, theirs: Record, store: &Store) -> (Meeting, Vec<Entry>) {
    let Some(ours) = ours else {
        return (Meeting::New, vec![Entry::Game(theirs.into())]);
    };
    let (kept, other) = choose(ours.clone(), theirs);
    let is_changed = kept != ours;
    let other = other.filter(|other| is_changed || !store.is_aside(other));
    let meeting = match other {
        Some(_) => Meeting::Different,
        None if ours.game.steps() == 0 => Meeting::New,
        None if kept.game != ours.game => Meeting::Further,
        None => Meeting::Known,
    };
    let mut writes = Vec::from_iter(other.as_ref().map(aside));
    writes.extend(is_changed.then(|| Entry::Game(kept.into())));
    (meeting, writes)
}
