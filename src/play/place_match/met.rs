//! The countries that the player has met, so that free play can deal others.

use std::collections::BTreeSet;

use crate::play::Store;
use crate::play::result::Finished;
use crate::record::Entry;
use crate::rules::Country;

/// A deal must not wait for years of games to be replayed. The next deal reads on.
const MOST_GAMES_AT_ONCE: usize = 500;

#[derive(Debug, Default)]
pub struct Met {
    countries: Vec<Country>,
    /// The keys of the stored values that can add no more countries.
    settled: BTreeSet<String>,
}

impl Met {
    /// The countries of the finished boards that count, which are those of the atlas.
    pub fn countries(&mut self, store: &Store) -> Vec<Country> {
        let keys: BTreeSet<String> = store.keys().into_iter().collect();
        let was_erased = !self.settled.is_subset(&keys);
        if was_erased {
            *self = Self::default();
        }
        let enough = self.settled.len() + MOST_GAMES_AT_ONCE;
        for key in keys {
            if self.settled.len() < enough
                && key.starts_with(Entry::GAME_PREFIX)
                && !self.settled.contains(&key)
            {
                self.read(key, store);
            }
        }
        self.countries.clone()
    }

    fn read(&mut self, key: String, store: &Store) {
        let Some(Entry::Game(record)) = store.get(&key) else {
            return;
        };
        for country in Finished::countries_met(&record) {
            if !self.countries.contains(&country) {
                self.countries.push(country);
            }
        }
        if record.game.is_over() || record.game.place_match().is_none() {
            self.settled.insert(key);
        }
    }
}
