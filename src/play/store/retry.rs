//! Holding what the disk refused, and offering it again.

use super::held::{Fate, Held};
use super::{Notice, StorageError, Store, aside};
use crate::record::Entry;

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
        self.held.insert(entry.key(), Held::new(entry, &self.disk));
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
        Some(self.held.get(key)?.fate(key, &self.disk))
    }
}
