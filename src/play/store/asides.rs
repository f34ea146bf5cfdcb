//! What is set aside: values that cannot be read, and versions of a game that do not count.

use super::{ASIDE, Store, aside, parse};
use crate::record::{Entry, Record};

impl Store {
    /// Whether this very version of a game has been set aside.
    pub(in crate::play) fn is_aside(&mut self, record: &Record) -> bool {
        self.get(&aside(record).key()).is_some()
    }

    /// Each that this version of the app can read, with its key.
    pub(in crate::play) fn readable_asides(&self) -> Vec<(String, Entry)> {
        let keys = self.disk.keys().into_iter();
        let entry = |key: String| {
            let entry = parse(&self.disk.get(&key)?).ok()?;
            Some((key, entry))
        };
        keys.filter(|key| key.starts_with(ASIDE))
            .filter_map(entry)
            .collect()
    }

    pub(in crate::play) fn remove_aside(&mut self, key: &str) {
        self.disk.remove(key);
    }
}
