//! What the disk refused. It waits in memory, while other tabs may write to the same key.

use super::disk::{Disk, Found, Lines};
use crate::record::{Entry, Record};

pub(super) struct Held {
    entry: Entry,
    /// What the disk had when it was refused: all that it may replace unexamined.
    over: Lines,
}

/// What has become of a held entry, given what other tabs have stored since.
pub(super) enum Fate {
    Stands(Entry),
    Outdated,
    /// The stored game was played differently.
    Conflicts(Box<Record>),
}

impl Held {
    pub fn new(entry: Entry, disk: &Disk) -> Self {
        let over = disk.lines(&entry.key());
        Self { entry, over }
    }

    pub fn fate(&self, key: &str, disk: &Disk) -> Fate {
        let Self { entry, over } = self;
        let lines = disk.lines(key);
        if lines == *over {
            return Fate::Stands(entry.clone());
        }
        let readable = |lines: Lines| Found::of(key, lines).entry;
        match (entry, readable(lines)) {
            (Entry::Game(ours), Some(Entry::Game(theirs))) => meet(ours, &theirs),
            (_, Some(_)) => Fate::Outdated,
            (_, None) if readable(over.clone()).is_some_and(only_erasing_removes) => Fate::Outdated,
            (_, None) => Fate::Stands(entry.clone()),
        }
    }
}

fn meet(ours: &Record, theirs: &Record) -> Fate {
    if theirs.game.continues(&ours.game) || ours.game.steps() == 0 {
        return Fate::Outdated;
    }
    let mut kept = Box::new(ours.clone());
    if theirs.game.steps() > 0 {
        if !ours.game.continues(&theirs.game) {
            return Fate::Conflicts(kept);
        }
        // The game began with the first move that was stored, which decides a daily's day.
        kept.day = theirs.day.min(ours.day);
        kept.terms = theirs.terms.clone();
    }
    kept.coached |= theirs.coached;
    Fate::Stands(Entry::Game(kept))
}

/// A board with no move on it also goes when a new game replaces it.
fn only_erasing_removes(entry: Entry) -> bool {
    !matches!(entry, Entry::Game(record) if record.game.steps() == 0)
}
