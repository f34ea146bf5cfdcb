//! What the disk refused. It waits in memory, while other tabs may write to the same key.

use super::disk::{Found, Lines};
use super::{Notice, StorageError, Store, aside};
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

impl Store {
    /// Writes what the disk refused earlier, if it now has room.
    pub fn retry(&mut self) {
        for key in Vec::from_iter(self.held.keys().cloned()) {
            if self.release(&key) == Some(StorageError::Blocked) {
                return;
            }
        }
        if self.held.is_empty() {
            self.notices.withdraw(Notice::NotSaved(StorageError::Full));
        }
    }

    pub(super) fn hold(&mut self, entry: Entry) {
        let key = entry.key();
        let over = self.disk.lines(&key);
        self.held.insert(key, Held { entry, over });
    }

    /// Moves what is held under a key to the disk, or says why it is still held.
    pub(super) fn release(&mut self, key: &str) -> Option<StorageError> {
        let fate = self.fate(key)?;
        self.held.remove(key);
        match fate {
            Fate::Stands(entry) => {
                let error = self.write(&entry).err()?;
                self.hold(entry);
                return Some(error);
            }
            Fate::Outdated => {}
            Fate::Conflicts(ours) => {
                _ = self.commit(aside(&ours));
                self.notices.tell(Notice::Overtaken);
            }
        }
        None
    }

    pub(super) fn fate(&self, key: &str) -> Option<Fate> {
        let Held { entry, over } = self.held.get(key)?;
        let lines = self.disk.lines(key);
        if lines == *over {
            return Some(Fate::Stands(entry.clone()));
        }
        let readable = |lines: Lines| Found::of(key, lines).entry;
        Some(match (entry, readable(lines)) {
            (Entry::Game(ours), Some(Entry::Game(theirs))) => meet(ours, &theirs),
            (_, Some(_)) => Fate::Outdated,
            (_, None) if readable(over.clone()).is_some_and(only_erasing_removes) => Fate::Outdated,
            (_, None) => Fate::Stands(entry.clone()),
        })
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
