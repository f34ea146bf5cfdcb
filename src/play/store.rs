//! What is kept between visits: one key for each game, so a move costs the same however many there are.

use super::Mode;
use crate::record::{Entry, Fault, Record, Settings};

/// Text under keys. The keys are ours alone: the platform keeps other apps' out of sight.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Something about the saves that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved(StorageError),
    SetAside(Fault),
}

pub struct Store {
    disk: Box<dyn Storage>,
    /// What the disk refused. It is read first, and goes into an export like the rest.
    memory: Box<dyn Storage>,
    /// Each notice is given once.
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

impl Store {
    pub fn new(disk: Box<dyn Storage>, memory: Box<dyn Storage>) -> Self {
        Self {
            disk,
            memory,
            told: Vec::new(),
            untold: Vec::new(),
        }
    }

    /// The notices that have come up since this was last called.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.untold)
    }

    pub fn settings(&mut self) -> Settings {
        match self.get(Entry::SETTINGS_KEY) {
            Some(Entry::Settings(settings)) => settings,
            _ => Settings::default(),
        }
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.put(&Entry::Settings(settings));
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
    pub fn make_current(&mut self, record: &Record) {
        let mode = Mode::of(&record.game);
        if let Some(unplayed) = self
            .current(mode)
            .filter(|old| old.game.steps() == 0 && old.id != record.id)
        {
            self.remove(&Entry::game_key(&unplayed.id));
        }
        self.put(&Entry::Current {
            mode: mode.word().into(),
            id: record.id.clone(),
        });
    }

    pub fn save(&mut self, record: &Record) {
        self.put(&Entry::Game(Box::new(record.clone())));
    }

    pub fn erase(&mut self) {
        for key in self.keys() {
            self.remove(&key);
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.disk.keys();
        keys.retain(|key| self.memory.get(key).is_none());
        keys.append(&mut self.memory.keys());
        keys
    }

    /// The entry under a key. What cannot be read is set aside unchanged, and never written over.
    pub(super) fn get(&mut self, key: &str) -> Option<Entry> {
        let line = self.memory.get(key).or_else(|| self.disk.get(key))?;
        if key.starts_with("aside:") {
            return Some(Entry::Aside(line));
        }
        let fault = match Entry::read(&line) {
            Ok(entry) if entry.key() == key => return Some(entry),
            Ok(_) => Fault::Damaged,
            Err(fault) => fault,
        };
        self.tell(Notice::SetAside(fault));
        let aside = Entry::Aside(line.clone()).key();
        // Removing it first frees the room that the copy needs when storage is full.
        self.remove(key);
        if self.disk.set(&aside, &line).is_err() {
            let _ = self.disk.set(key, &line);
            let _ = self.memory.set(&aside, &line);
        }
        None
    }

    pub(super) fn put(&mut self, entry: &Entry) {
        let key = entry.key();
        let value = match entry {
            Entry::Aside(value) => value,
            _ => &entry.write(),
        };
        match self.disk.set(&key, value) {
            Ok(()) => self.memory.remove(&key),
            Err(error) => {
                let _ = self.memory.set(&key, value);
                self.tell(Notice::NotSaved(error));
            }
        }
    }

    /// Writes what the disk refused earlier, if it now has room.
    pub(super) fn retry(&mut self) {
        for key in self.memory.keys() {
            let value = self.memory.get(&key).unwrap_or_default();
            if self.disk.set(&key, &value).is_err() {
                return;
            }
            self.memory.remove(&key);
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.untold.push(notice);
        }
    }

    fn remove(&mut self, key: &str) {
        self.disk.remove(key);
        self.memory.remove(key);
    }
}
