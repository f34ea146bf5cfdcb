//! Export and import.

use super::{Mode, Store};
use crate::record::export::{self, ImportError};
use crate::record::{Entry, Record};

/// Everything in the store, as one file.
pub fn export(store: &mut Store) -> String {
    // Reading sets damaged saves aside under new keys, so the keys are listed again afterwards.
    for key in store.keys() {
        store.get(&key);
    }
    let mut lines = Vec::new();
    for key in store.keys() {
        lines.extend(store.get(&key).map(|entry| entry.write()));
    }
    export::write(&lines)
}

/// What an import would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Games that are not here.
    pub new: usize,
    /// Games that the file has played further.
    pub further: usize,
    /// Games that are here already.
    pub known: usize,
    /// Games that were played differently here. The further one counts; the other is set aside.
    pub different: usize,
    /// Whether the file's settings are taken, because none are stored here.
    pub settings: bool,
}

/// A file that has been checked whole, and not yet merged.
#[derive(Clone, Debug)]
pub struct Import {
    lines: Vec<String>,
    pub summary: Summary,
}

enum Meeting {
    New,
    Further,
    Known,
    Different(Box<Record>),
}

impl Import {
    pub fn check(bytes: &[u8], store: &mut Store) -> Result<Self, ImportError> {
        let lines = export::read(bytes)?;
        let mut summary = Summary::default();
        for line in &lines {
            match Entry::read(line) {
                Ok(Entry::Game(record)) => match meet(&record, store) {
                    Meeting::New => summary.new += 1,
                    Meeting::Further => summary.further += 1,
                    Meeting::Known => summary.known += 1,
                    Meeting::Different(_) => summary.different += 1,
                },
                Ok(Entry::Settings(_)) => {
                    summary.settings = store.get(Entry::SETTINGS_KEY).is_none()
                }
                _ => {}
            }
        }
        Ok(Self { lines, summary })
    }

    /// Merges the file into the store. Doing it twice changes nothing more.
    pub fn merge(&self, store: &mut Store) {
        let mut resumed = Vec::new();
        for line in &self.lines {
            match Entry::read(line) {
                Ok(Entry::Game(record)) => merge_game(record, store),
                Ok(Entry::Current { id, .. }) => resumed.push(id),
                Ok(entry) if store.get(&entry.key()).is_none() => store.put(&entry),
                _ => {}
            }
        }
        for id in resumed {
            let Some(theirs) = store.game(&id) else {
                continue;
            };
            let ours = store.current(Mode::of(&theirs.game));
            if ours.is_none_or(|ours| !is_under_way(&ours) && is_under_way(&theirs)) {
                store.make_current(&theirs);
            }
        }
    }
}

fn is_under_way(record: &Record) -> bool {
    record.game.steps() > 0 && !record.game.is_over()
}

fn meet(theirs: &Record, store: &mut Store) -> Meeting {
    match store.game(&theirs.id) {
        None => Meeting::New,
        Some(ours) if ours.game.continues(&theirs.game) => Meeting::Known,
        Some(ours) if theirs.game.continues(&ours.game) => Meeting::Further,
        Some(ours) => Meeting::Different(Box::new(ours)),
    }
}

fn merge_game(theirs: Box<Record>, store: &mut Store) {
    match meet(&theirs, store) {
        Meeting::New | Meeting::Further => store.put(&Entry::Game(theirs)),
        Meeting::Known => {}
        Meeting::Different(ours) => {
            // A finished game here always stands: a daily board has one counted attempt.
            let theirs_wins = !ours.game.is_over()
                && (theirs.game.is_over() || theirs.game.steps() > ours.game.steps());
            let (kept, aside) = if theirs_wins {
                (theirs, ours)
            } else {
                (ours, theirs)
            };
            store.put(&Entry::Aside(Entry::Game(aside).write()));
            store.put(&Entry::Game(kept));
        }
    }
}
