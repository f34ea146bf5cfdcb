//! What the disk refused. It waits in memory, while other tabs may write to the same key.

use super::{Held, Notice, StorageError, Store, aside, read};
use crate::record::{Entry, Record};

impl Store {
    /// Writes what the disk refused earlier, if it now has room.
    pub fn retry(&mut self) {
        for key in Vec::from_iter(self.held.keys().cloned()) {
            if self.release(&key) == Err(StorageError::Blocked) {
                return;
            }
        }
        if self.held.is_empty() {
            let full = Notice::NotSaved(StorageError::Full);
            self.told.retain(|notice| *notice != full);
        }
    }

    pub(super) fn hold(&mut self, entry: Entry) {
        let key = entry.key();
        let over = self.disk.get(&key);
        self.held.insert(key, Held { entry, over });
    }

    /// Moves what is held under a key to the disk.
    pub(super) fn release(&mut self, key: &str) -> Result<(), StorageError> {
        self.held(key).map_or(Ok(()), |entry| self.write(&entry))
    }

    /// What is held under a key, unless another tab has since stored something that outdates it.
    pub(super) fn held(&mut self, key: &str) -> Option<Entry> {
        let Held { entry, over } = self.held.remove(key)?;
        let stored = self.disk.get(key);
        let entry = if stored == over {
            entry
        } else {
            let readable = |line: Option<String>| read(key, &line?).ok();
            match (entry, readable(stored)) {
                (Entry::Game(ours), Some(Entry::Game(theirs))) => self.meet(*ours, *theirs)?,
                (_, Some(_)) => return None,
                (_, None) if readable(over).is_some_and(only_erasing_removes) => return None,
                (entry, None) => entry,
            }
        };
        self.hold(entry.clone());
        Some(entry)
    }

    /// What is still to be written of a held game, now that another tab has stored the same one.
    fn meet(&mut self, ours: Record, theirs: Record) -> Option<Entry> {
        if theirs.game.continues(&ours.game) {
            return None;
        }
        if ours.game.continues(&theirs.game) {
            let coached = ours.coached || theirs.coached;
            // The game began with the first move that was stored, which decides a daily's day.
            let is_begun = theirs.game.steps() > 0;
            let day = if is_begun {
                theirs.day.min(ours.day)
            } else {
                ours.day
            };
            return Some(Entry::Game(
                Record {
                    coached,
                    day,
                    ..ours
                }
                .into(),
            ));
        }
        self.put(&aside(&ours));
        self.tell(Notice::Overtaken);
        None
    }
}

/// A board with no move on it also goes when a new game replaces it.
fn only_erasing_removes(entry: Entry) -> bool {
    !matches!(entry, Entry::Game(record) if record.game.steps() == 0)
}
