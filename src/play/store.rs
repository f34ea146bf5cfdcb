//! What is kept between visits: one key for each game, so a move costs the same however many there are.
//!
//! A write says whether it worked, and never replaces what it does not continue.

mod asides;
mod held;

use std::collections::BTreeMap;

use super::Mode;
use super::limits::{self, Limit};
use crate::record::{Entry, Fault, Record, Settings};

/// How the keys of what is set aside begin. Their values are never checked.
const ASIDE: &str = "aside:";

/// Text under keys. The keys are ours alone: the platform keeps other apps' out of sight.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// The room that a value takes, in characters.
    fn size(&self, key: &str, value: &str) -> usize {
        key.len() + value.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StorageError {
    Blocked,
    Full,
}

/// What became of a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Stored,
    /// Storage refused it, so it lasts only as long as this tab, or until there is room.
    InMemory,
    /// Nothing was written, because the stored game has moves that this one lacks.
    Overtaken,
}

/// Something about the saves that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notice {
    NotSaved(StorageError),
    SetAside(Fault),
    TooLong(Limit),
    /// Moves made in this tab do not count, because another tab's came first.
    Overtaken,
}

pub struct Store {
    disk: Box<dyn Storage>,
    /// What the disk refused. It is read first, and goes into an export like the rest.
    held: BTreeMap<String, Held>,
    /// A notice is given once, for as long as its cause lasts.
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

/// A value that the disk refused.
struct Held {
    entry: Entry,
    /// The disk's value when it was refused: the only one that it may replace unexamined.
    over: Option<String>,
}

impl Store {
    pub fn new(disk: Box<dyn Storage>) -> Self {
        Self {
            disk,
            held: BTreeMap::new(),
            told: Vec::new(),
            untold: Vec::new(),
        }
    }

    /// The notices that have come up since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.untold)
    }

    pub fn tell(&mut self, notice: Notice) {
        if notice == Notice::Overtaken || !self.told.contains(&notice) {
            self.told.push(notice);
            self.untold.push(notice);
        }
    }

    /// Whether a notice that was given is still true.
    pub fn still_holds(&self, notice: Notice) -> bool {
        self.told.contains(&notice)
    }

    pub fn settings(&mut self) -> Settings {
        match self.get(Entry::SETTINGS_KEY) {
            Some(Entry::Settings(settings)) => settings,
            _ => Settings::default(),
        }
    }

    /// Lends the settings out, and stores them if they come back changed.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let before = self.settings();
        let mut settings = before.clone();
        let result = change(&mut settings);
        settings.players.iter_mut().for_each(limits::shorten);
        if settings != before {
            self.put(&Entry::Settings(settings));
        }
        result
    }

    pub fn game(&mut self, id: &str) -> Option<Record> {
        match self.get(&Entry::game_key(id))? {
            Entry::Game(record) => Some(*record),
            _ => None,
        }
    }

    /// The game that a mode last played.
    pub fn current(&mut self, mode: Mode) -> Option<Record> {
        match self.get(&Entry::current_key(mode.word()))? {
            Entry::Current { id, .. } => self
                .game(&id)
                .filter(|record| Mode::of(&record.game) == mode),
            _ => None,
        }
    }

    /// Makes a stored game the one that its mode resumes. The one before is kept if it was begun.
    pub fn make_current(&mut self, record: &Record) -> Saved {
        let mode = Mode::of(&record.game);
        let before = self.current(mode);
        let saved = self.put(&Entry::Current {
            mode: mode.word().into(),
            id: record.id.clone(),
        });
        if let Some(unplayed) = before.filter(|old| old.game.steps() == 0 && old.id != record.id) {
            let key = Entry::game_key(&unplayed.id);
            self.held.remove(&key);
            // Otherwise the disk still resumes it, and another tab may have it open.
            if saved == Saved::Stored {
                self.disk.remove(&key);
            }
        }
        saved
    }

    /// Stores a game that is new, or that continues the stored one.
    pub fn save(&mut self, record: &Record) -> Saved {
        match self.game(&record.id) {
            Some(stored) if !record.game.continues(&stored.game) => Saved::Overtaken,
            _ => self.put(&Entry::Game(record.clone().into())),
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
        keys.retain(|key| !self.held.contains_key(key));
        keys.extend(self.held.keys().cloned());
        keys
    }

    /// The keys whose values may have this word, found without replaying any.
    pub(super) fn keys_with(&self, word: &str) -> Vec<String> {
        let has_it = |key: &str| self.disk.get(key).is_some_and(|line| line.contains(word));
        let mut keys = self.keys();
        keys.retain(|key| self.held.contains_key(key) || has_it(key));
        keys
    }

    /// The entry under a key. What cannot be read is set aside unchanged, and never written over.
    pub(super) fn get(&mut self, key: &str) -> Option<Entry> {
        match self.held(key) {
            Some(entry) => Some(entry),
            None => self.read_disk(key).ok()?,
        }
    }

    /// All that a key holds, for an export: a value that cannot be read is given as set aside.
    pub(super) fn everything_at(&mut self, key: &str) -> Vec<Entry> {
        let stored = self
            .disk
            .get(key)
            .map(|line| read(key, &line).unwrap_or(Entry::Aside(line)));
        match (self.held(key), stored) {
            (Some(held), Some(unread @ Entry::Aside(_))) => vec![held, unread],
            (held, stored) => held.or(stored).into_iter().collect(),
        }
    }

    /// Writes to the disk, or else to memory. The caller has read what it replaces.
    pub(super) fn put(&mut self, entry: &Entry) -> Saved {
        match self.write(entry) {
            Ok(()) => Saved::Stored,
            Err(error) => {
                self.hold(entry.clone());
                self.tell(Notice::NotSaved(error));
                Saved::InMemory
            }
        }
    }

    /// Writes to the disk, or not at all.
    pub(super) fn write(&mut self, entry: &Entry) -> Result<(), StorageError> {
        if let Entry::Current { id, .. } = entry {
            // A mode must never resume a game that other tabs cannot see.
            self.release(&Entry::game_key(id))?;
        }
        let key = entry.key();
        self.read_disk(&key)?;
        self.disk.set(&key, &value(entry))?;
        self.held.remove(&key);
        Ok(())
    }

    /// How much more room the disk would use with this entry.
    pub(super) fn room_needed(&self, entry: &Entry) -> usize {
        let key = entry.key();
        let freed = self.disk.get(&key).map(|old| self.disk.size(&key, &old));
        let taken = self.disk.size(&key, &value(entry));
        taken.saturating_sub(freed.unwrap_or(0))
    }

    /// Finds out whether this many more characters fit. Browsers tell only by refusing them.
    pub(super) fn try_room(&mut self, characters: usize) -> Result<(), StorageError> {
        let key = format!("{ASIDE}room");
        let filler = " ".repeat(characters.saturating_sub(self.disk.size(&key, "")));
        let result = self.disk.set(&key, &filler);
        self.disk.remove(&key);
        result
    }

    /// An error means that the key holds something unreadable, with no room to set it aside.
    fn read_disk(&mut self, key: &str) -> Result<Option<Entry>, StorageError> {
        let Some(line) = self.disk.get(key) else {
            return Ok(None);
        };
        match read(key, &line) {
            Ok(entry) => return Ok(Some(entry)),
            Err(notice) => self.tell(notice),
        }
        // The copy comes first, so that the value is on the disk at every moment.
        self.disk.set(&Entry::Aside(line.clone()).key(), &line)?;
        self.disk.remove(key);
        Ok(None)
    }
}

/// A version of a game that does not count, in the form in which it is kept.
pub(super) fn aside(record: &Record) -> Entry {
    Entry::Aside(Entry::Game(record.clone().into()).write())
}

fn read(key: &str, line: &str) -> Result<Entry, Notice> {
    if key.starts_with(ASIDE) {
        return Ok(Entry::Aside(line.into()));
    }
    let entry = parse(line)?;
    let is_in_place = entry.key() == key;
    is_in_place
        .then_some(entry)
        .ok_or(Notice::SetAside(Fault::Damaged))
}

fn parse(line: &str) -> Result<Entry, Notice> {
    Limit::Line.check(line.len()).map_err(Notice::TooLong)?;
    let entry = Entry::read(line).map_err(Notice::SetAside)?;
    limits::check(&entry).map_err(Notice::TooLong)?;
    Ok(entry)
}

fn value(entry: &Entry) -> String {
    match entry {
        Entry::Aside(value) => value.clone(),
        _ => entry.write(),
    }
}
