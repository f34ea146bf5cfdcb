//! The browser's storage, shared with version 1 of the app.
//!
//! An old tab or an old file may run at any time, and dismantles what it cannot read under its
//! prefix. So each key has two places: one for as much as version 1 can read, and one for the rest.

use std::collections::BTreeSet;

use super::{Notice, Storage, StorageError, choose};
use crate::play::limits::{self, Limit};
use crate::record::{Entry, Fault, Origin, Record, Settings, Version};

/// Version 1's, and version 2's. All of an owner's GitHub Pages share one origin, so no other key
/// is ours.
const PREFIXES: [&str; 2] = ["facedown:", "facedown2:"];
/// How the keys of what is set aside begin. Their values are never checked.
const ASIDE: &str = "aside:";

pub fn is_our_key(key: &str) -> bool {
    unprefixed(key).is_some()
}

/// What a key's two places hold.
pub type Lines = [Option<String>; 2];

/// What those lines say.
#[derive(Default)]
pub struct Found {
    pub entry: Option<Entry>,
    /// What is no part of the entry: a line that cannot be read, or a game played differently.
    pub leftovers: Vec<String>,
    pub faults: Vec<Notice>,
}

pub struct Disk(pub Box<dyn Storage>);

impl Disk {
    pub fn keys(&self) -> BTreeSet<String> {
        let keys = self.0.keys().into_iter();
        keys.filter_map(|key| Some(unprefixed(&key)?.into()))
            .collect()
    }

    pub fn lines(&self, key: &str) -> Lines {
        places(key).map(|place| self.0.get(&place))
    }

    pub fn read(&self, key: &str) -> Found {
        Found::of(key, self.lines(key))
    }

    pub fn write(&mut self, entry: &Entry) -> Result<(), StorageError> {
        let key = entry.key();
        let found = self.read(&key);
        let ([first_place, second_place], [first, second]) = (places(&key), divided(entry));
        if found.entry.as_ref() == Some(entry) && self.0.get(&second_place) == second {
            return Ok(());
        }
        // The copies come first, so that each value is on the disk at every moment.
        for line in found.leftovers {
            self.write(&Entry::Aside(line))?;
        }
        if let Some(line) = &second {
            self.0.set(&second_place, line)?;
        }
        // A game is whole without its copy for version 1, for which there may be no room.
        if let Some(line) = &first
            && let Err(error) = self.0.set(&first_place, line)
            && self.read(&key).entry.as_ref() != Some(entry)
        {
            return Err(error);
        }
        if second.is_none() {
            self.0.remove(&second_place);
        }
        Ok(())
    }

    /// A later version's value stays under its key, where that version will look for it.
    pub fn set_damage_aside(&mut self, key: &str) {
        for place in places(key) {
            if let Some(line) = self.0.get(&place)
                && parse(key, &line).is_err_and(|fault| fault != Notice::Unreadable(Fault::Newer))
                && self.write(&Entry::Aside(line)).is_ok()
            {
                self.0.remove(&place);
            }
        }
    }

    pub fn remove(&mut self, key: &str) {
        places(key).iter().for_each(|place| self.0.remove(place));
    }

    pub fn room_needed(&self, entry: &Entry) -> usize {
        let key = entry.key();
        let size = |lines: Lines| -> usize {
            let places = places(&key).into_iter().zip(lines);
            places
                .filter_map(|(place, line)| Some(place.len() + line?.len()))
                .sum()
        };
        let leftovers = self.read(&key).leftovers.into_iter();
        let copies: usize = leftovers
            .map(|line| self.room_needed(&Entry::Aside(line)))
            .sum();
        copies + size(divided(entry)).saturating_sub(size(self.lines(&key)))
    }

    /// Browsers tell how much room there is only by refusing a value.
    pub fn try_room(&mut self, characters: usize) -> Result<(), StorageError> {
        let [_, place] = places(&format!("{ASIDE}room"));
        let filler = " ".repeat(characters.saturating_sub(place.len()));
        let result = self.0.set(&place, &filler);
        self.0.remove(&place);
        result
    }
}

impl Found {
    pub fn of(key: &str, lines: Lines) -> Self {
        let mut found = Self::default();
        let entries = lines.map(|line| {
            let line = line?;
            let unread = |fault: &Notice| {
                found.faults.push(*fault);
                found.leftovers.push(line.clone());
            };
            parse(key, &line).inspect_err(unread).ok()
        });
        found.entry = match entries {
            [Some(Entry::Settings(first)), Some(Entry::Settings(second))] => {
                Some(Entry::Settings(first.with_later_fields_of(&second)))
            }
            // Version 1 writes a link's later attempt over its first.
            [Some(Entry::Game(first)), Some(Entry::Game(second))] if is_replay(&first, &second) => {
                let is_begun = first.game.steps() > 0;
                (found.leftovers).extend(is_begun.then(|| Entry::Game(first).write()));
                Some(Entry::Game(second))
            }
            // Otherwise it may have played on.
            [Some(Entry::Game(first)), Some(Entry::Game(second))] => {
                let (kept, other) = choose(*second, *first);
                (found.leftovers).extend(other.map(|other| Entry::Game(other.into()).write()));
                Some(Entry::Game(kept.into()))
            }
            [first, second] => second.or(first),
        };
        found
    }
}

fn is_replay(later: &Record, first: &Record) -> bool {
    first.origin == Origin::Link && first.game.steps() > 0 && later.began != first.began
}

/// An entry's line for each place.
fn divided(entry: &Entry) -> Lines {
    let parts = match entry {
        Entry::Aside(line) => return [None, Some(line.clone())],
        _ if entry.version() == Version::One => [Some(entry.clone()), None],
        Entry::Settings(settings) => {
            let usual = Settings::default();
            let first = settings.clone().with_later_fields_of(&usual);
            [first, usual.with_later_fields_of(settings)].map(|part| Some(Entry::Settings(part)))
        }
        Entry::Game(record) => {
            let first = record.for_version_one();
            [
                first.map(|first| Entry::Game(first.into())),
                Some(entry.clone()),
            ]
        }
        _ => [None, Some(entry.clone())],
    };
    parts.map(|part| part.as_ref().map(Entry::write))
}

fn parse(key: &str, line: &str) -> Result<Entry, Notice> {
    if key.starts_with(ASIDE) {
        return Ok(Entry::Aside(line.into()));
    }
    Limit::Line.check(line.len()).map_err(Notice::TooLong)?;
    let entry = Entry::read(line).map_err(Notice::Unreadable)?;
    limits::check(&entry).map_err(Notice::TooLong)?;
    let is_in_place = entry.key() == key;
    (is_in_place.then_some(entry)).ok_or(Notice::Unreadable(Fault::Damaged))
}

fn places(key: &str) -> [String; 2] {
    PREFIXES.map(|prefix| format!("{prefix}{key}"))
}

fn unprefixed(key: &str) -> Option<&str> {
    PREFIXES.iter().find_map(|prefix| key.strip_prefix(prefix))
}
