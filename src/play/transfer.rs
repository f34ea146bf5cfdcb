//! Export and import. Each goes a step at a time, so that the page can answer meanwhile.

mod change;
mod check;
mod import;

use std::collections::BTreeMap;

use super::Store;
use crate::record::export;
pub use check::{Check, Unfit};
pub use import::{Import, Merge, Summary};

/// Long work on the store. Whoever runs it calls [`Store::retry`] first, so that it sees what is
/// really stored.
pub trait Job {
    type Output;

    /// Does a little more, and gives the result once there is one.
    fn step(&mut self, store: &mut Store) -> Option<Self::Output>;

    /// How much is done, from 0 to 1.
    fn progress(&self) -> f64;

    /// Does all that is left at once.
    fn finish(&mut self, store: &mut Store) -> Self::Output {
        store.retry();
        loop {
            if let Some(output) = self.step(store) {
                return output;
            }
        }
    }
}

fn share(done: usize, total: usize) -> f64 {
    done as f64 / total.max(1) as f64
}

/// Everything in the store, as one file.
pub fn export(store: &mut Store) -> String {
    Export::default().finish(store)
}

/// Gathers everything in the store into one file.
#[derive(Default)]
pub struct Export {
    /// Listed at the first step, since the retry before it may set something aside under a new key.
    keys: Option<Vec<String>>,
    done: usize,
    /// By key, so that the same saves always make the same file.
    lines: BTreeMap<String, String>,
}

impl Job for Export {
    type Output = String;

    fn step(&mut self, store: &mut Store) -> Option<String> {
        let keys = self.keys.get_or_insert_with(|| store.keys());
        let Some(key) = keys.get(self.done) else {
            let lines = Vec::from_iter(std::mem::take(&mut self.lines).into_values());
            return Some(export::write(&lines));
        };
        for entry in store.everything_at(key) {
            self.lines.insert(entry.key(), entry.write());
        }
        self.done += 1;
        None
    }

    fn progress(&self) -> f64 {
        share(self.done, self.keys.as_ref().map_or(0, Vec::len))
    }
}
