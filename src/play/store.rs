//! What is kept between visits: one key for each game, so a move costs the same however many there are.
//!
//! Reading changes nothing. A commit says whether it worked, and never replaces what it does not
//! continue.

mod disk;
mod held;
mod notices;
mod retry;
mod storage;
mod versions;

use std::collections::BTreeMap;

use super::limits;
use crate::record::{Entry, GameId, Mode, Record, Settings};
use disk::Disk;
use held::{Fate, Held};

pub use disk::is_our_key;
pub use notices::{Notice, Notices};
pub use storage::{Storage, StorageError};
pub(super) use versions::{aside, choose};

/// What became of a commit.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Stored,
    /// Storage refused it, so it lasts only as long as this tab, or until there is room. The player
    /// has been told.
    Held,
    /// Nothing was written, because the stored game has moves that this one lacks.
    Conflict,
}

pub struct Store {
    disk: Disk,
    /// What the disk refused. It is read first, and goes into an export like the rest.
    held: BTreeMap<String, Held>,
    pub notices: Notices,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            disk: Disk(storage),
            held: BTreeMap::new(),
            notices: Notices::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        match self.get(Entry::SETTINGS_KEY) {
            Some(Entry::Settings(settings)) => settings,
            _ => Settings::default(),
        }
    }

    pub fn game(&self, id: &GameId) -> Option<Record> {
        match self.get(&Entry::game_key(id))? {
            Entry::Game(record) => Some(*record),
            _ => None,
        }
    }

    /// The id of the game that a mode last played.
    pub fn current_id(&self, mode: Mode) -> Option<GameId> {
        match self.get(&Entry::current_key(mode))? {
            Entry::Current { id, .. } => Some(id),
            _ => None,
        }
    }

    pub fn current(&self, mode: Mode) -> Option<Record> {
        self.game(&self.current_id(mode)?)
            .filter(|record| Mode::of(&record.game) == mode)
    }

    /// Whether closing this tab would lose something.
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Writes to the disk, or else holds the entry until there is room.
    pub fn commit(&mut self, entry: Entry) -> Saved {
        let key = entry.key();
        self.release(&key);
        if !self.may_replace(self.get(&key), &entry) {
            return Saved::Conflict;
        }
        match self.write(&entry) {
            Ok(()) => Saved::Stored,
            Err(error) => {
                self.notices.tell(Notice::NotSaved(error));
                self.hold(entry);
                Saved::Held
            }
        }
    }

    /// A commit that is never held, for an import, which must know what is really stored.
    pub(super) fn commit_or_drop(&mut self, entry: &Entry) -> bool {
        self.may_replace(self.get(&entry.key()), entry) && self.write(entry).is_ok()
    }

    /// Commits a game.
    pub fn save(&mut self, record: &Record) -> Saved {
        self.commit(Entry::Game(record.clone().into()))
    }

    /// Lends the settings out, and commits them if they come back changed.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let before = self.settings();
        let mut settings = before.clone();
        let result = change(&mut settings);
        settings.players.iter_mut().for_each(limits::shorten);
        if settings != before {
            _ = self.commit(Entry::Settings(settings));
        }
        result
    }

    /// Makes a stored game the one that its mode resumes. The one before is kept if it was begun.
    pub fn make_current(&mut self, record: &Record) {
        let (mode, id) = (Mode::of(&record.game), record.id.clone());
        let unplayed = (self.current(mode)).filter(|old| old.game.steps() == 0 && old.id != id);
        let saved = self.commit(Entry::Current { mode, id });
        if let Some(key) = unplayed.map(|old| Entry::game_key(&old.id)) {
            self.held.remove(&key);
            // Otherwise the disk still resumes it, and another tab may have it open.
            if saved == Saved::Stored {
                self.disk.remove(&key);
            }
        }
    }

    /// Sets aside what was found to be damaged, so that the player is not told of it at every visit.
    pub fn set_damage_aside(&mut self) {
        for key in self.notices.faulty_keys.take() {
            self.disk.set_damage_aside(&key);
        }
    }

    pub fn erase(&mut self) {
        self.held.clear();
        for key in self.disk.keys() {
            self.disk.remove(&key);
        }
        self.retry();
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.held.remove(key);
        self.disk.remove(key);
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.disk.keys();
        keys.extend(self.held.keys().cloned());
        Vec::from_iter(keys)
    }

    /// The keys whose values may have this word, found without replaying any.
    pub(super) fn keys_with(&self, word: &str) -> Vec<String> {
        let has_it =
            |key: &str| (self.disk.lines(key).iter().flatten()).any(|it| it.contains(word));
        let mut keys = self.keys();
        keys.retain(|key| self.held.contains_key(key) || has_it(key));
        keys
    }

    /// The entry under a key. The player is told of what cannot be read, which stays where it is.
    pub(super) fn get(&self, key: &str) -> Option<Entry> {
        if let Some(Fate::Stands(entry)) = self.fate(key) {
            return Some(entry);
        }
        let found = self.disk.read(key);
        for fault in found.faults {
            self.notices.tell(fault);
            self.notices.faulty_keys.borrow_mut().insert(key.into());
        }
        found.entry
    }

    /// All that a key holds, for an export. What does not count is given as set aside.
    pub(super) fn everything_at(&self, key: &str) -> Vec<Entry> {
        let found = self.disk.read(key);
        let (entry, displaced) = match self.fate(key) {
            Some(Fate::Stands(held)) => (Some(held), None),
            Some(Fate::Conflicts(held)) => (found.entry, Some(aside(&held))),
            Some(Fate::Outdated) | None => (found.entry, None),
        };
        let leftovers = found.leftovers.into_iter().map(Entry::Aside);
        leftovers.chain(entry).chain(displaced).collect()
    }

    /// Whether this very version of a game has been set aside.
    pub(super) fn is_aside(&self, record: &Record) -> bool {
        self.disk.read(&aside(record).key()).entry.is_some()
    }

    /// How much more room the disk would use with this entry.
    pub(super) fn room_needed(&self, entry: &Entry) -> usize {
        self.disk.room_needed(entry)
    }

    /// Finds out whether this many more characters fit.
    pub(super) fn try_room(&mut self, characters: usize) -> Result<(), StorageError> {
        self.disk.try_room(characters)
    }

    /// A game's moves may be replaced only once they have been set aside.
    fn may_replace(&self, old: Option<Entry>, new: &Entry) -> bool {
        let (Some(Entry::Game(old)), Entry::Game(new)) = (old, new) else {
            return true;
        };
        old.game.steps() == 0 || new.game.continues(&old.game) || self.is_aside(&old)
    }

    fn write(&mut self, entry: &Entry) -> Result<(), StorageError> {
        // A mode must never resume a game that other tabs cannot see.
        if let Entry::Current { id, .. } = entry
            && let Some(error) = self.release(&Entry::game_key(id))
        {
            return Err(error);
        }
        self.disk.write(entry)?;
        self.held.remove(&entry.key());
        Ok(())
    }
}
