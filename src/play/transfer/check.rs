//! Checking a file whole, and finding out what of it is new and how much of that fits.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::change::{Change, Meeting};
use super::import::{Import, Summary};
use super::{Job, share};
use crate::play::limits::{self, Limit};
use crate::play::store::{aside, choose};
use crate::play::{StorageError, Store};
use crate::record::export::{self, ImportError, Line};
use crate::record::{Entry, GameId, Origin};

/// An import that does not fit leaves one part in this many of the room, for the games to come.
const KEPT_FREE: usize = 50;

/// Why a file is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    File(ImportError),
    /// The line with this number is beyond a limit.
    TooLong(usize, Limit),
    /// Storage would take none of its games.
    NoRoom(StorageError),
}

impl From<ImportError> for Unfit {
    fn from(error: ImportError) -> Self {
        Self::File(error)
    }
}

impl Import {
    /// Checks a file at once.
    pub fn check(bytes: &[u8], store: &mut Store) -> Result<Self, Unfit> {
        Check::new(bytes)?.finish(store)
    }
}

/// What is taken first when not all fits. Streaks depend on the dailies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Settings,
    Lesson,
    Result,
    Daily(Reverse<u64>),
    Game(Reverse<u64>),
    Rest,
}

/// An entry of the file. It is kept as a line, since a replayed game takes far more memory.
struct Planned {
    line: String,
    priority: Priority,
    meeting: Option<Meeting>,
    room_needed: usize,
}

/// Reads every line, and then measures the room. It leaves the saves as they were.
pub struct Check {
    lines: Vec<Line>,
    done: usize,
    /// By key, so that what is twice in the file counts once.
    planned: BTreeMap<String, Planned>,
    resumed: Vec<GameId>,
    /// The free room is within this range, which each try halves.
    room: Option<Range<usize>>,
}

impl Check {
    pub fn new(bytes: &[u8]) -> Result<Self, Unfit> {
        Ok(Self {
            lines: export::lines(bytes)?,
            done: 0,
            planned: BTreeMap::new(),
            resumed: Vec::new(),
            room: None,
        })
    }

    fn plan(&mut self, mut entry: Entry, store: &Store) {
        let earlier = self.planned.get(&entry.key());
        match (earlier.map(|earlier| Entry::read(&earlier.line)), &entry) {
            (_, Entry::Current { id, .. }) => return self.resumed.push(id.clone()),
            (Some(Ok(Entry::Game(earlier))), Entry::Game(later)) => {
                let (kept, other) = choose(*earlier, *later.clone());
                if let Some(other) = other {
                    self.plan(aside(&other), store);
                }
                entry = Entry::Game(kept.into());
            }
            _ => {}
        }
        let (key, line, priority) = (entry.key(), entry.write(), priority(&entry));
        let Change { meeting, writes } = Change::of(entry, store);
        let room_needed = writes.iter().map(|entry| store.room_needed(entry)).sum();
        let planned = Planned {
            line,
            priority,
            meeting,
            room_needed,
        };
        self.planned.insert(key, planned);
    }

    /// The room that the import may use, once that is known.
    fn measure(&mut self, store: &mut Store) -> Option<Result<usize, Unfit>> {
        let Some(room) = &mut self.room else {
            let needed = self.planned.values().map(|entry| entry.room_needed).sum();
            match store.try_room(needed) {
                Ok(()) => return Some(Ok(needed)),
                Err(StorageError::Full) => self.room = Some(0..needed),
                Err(blocked) => return Some(Err(Unfit::NoRoom(blocked))),
            }
            return None;
        };
        let kept_free = room.start / KEPT_FREE;
        if room.len() <= 1 + kept_free / 4 {
            return Some(Ok(room.start - kept_free));
        }
        let middle = room.start.midpoint(room.end);
        match store.try_room(middle) {
            Ok(()) => room.start = middle,
            Err(_) => room.end = middle,
        }
        None
    }

    fn fill(&mut self, mut room: usize) -> Result<Import, Unfit> {
        let mut planned = Vec::from_iter(std::mem::take(&mut self.planned).into_values());
        planned.sort_by_key(|entry| entry.priority);
        let (mut lines, mut summary) = (Vec::new(), Summary::default());
        let mut is_full = false;
        for entry in planned {
            is_full |= entry.room_needed > room;
            let has_room = !is_full || entry.room_needed == 0;
            summary.count(entry.meeting, has_room);
            if has_room {
                summary.settings |= entry.priority == Priority::Settings && entry.room_needed > 0;
                room -= entry.room_needed;
                lines.push(entry.line);
            }
        }
        if summary.left_out + summary.teaching_left_out > 0 && summary.taken() == 0 {
            return Err(Unfit::NoRoom(StorageError::Full));
        }
        let (lines, resumed) = (lines.into(), std::mem::take(&mut self.resumed));
        Ok(Import {
            lines,
            resumed,
            summary,
        })
    }
}

impl Job for Check {
    type Output = Result<Import, Unfit>;

    fn step(&mut self, store: &mut Store) -> Option<Self::Output> {
        let Some(line) = self.lines.get(self.done) else {
            return Some(self.measure(store)?.and_then(|room| self.fill(room)));
        };
        match read(line) {
            Ok(entry) => self.plan(entry, store),
            Err(unfit) => return Some(Err(unfit)),
        }
        self.done += 1;
        None
    }

    fn progress(&self) -> f64 {
        share(self.done, self.lines.len())
    }
}

fn read(line: &Line) -> Result<Entry, Unfit> {
    let too_long = |limit| Unfit::TooLong(line.number(), limit);
    // What was set aside is not replayed, and may be there because of its length.
    if !line.is_aside() {
        Limit::Line.check(line.length()).map_err(too_long)?;
    }
    let entry = line.read()?;
    limits::check(&entry).map_err(too_long)?;
    Ok(entry)
}

fn priority(entry: &Entry) -> Priority {
    match entry {
        Entry::Settings(_) => Priority::Settings,
        Entry::Lesson(_) => Priority::Lesson,
        Entry::Result(_) => Priority::Result,
        Entry::Game(record) if record.game.steps() > 0 => match record.origin {
            Origin::Daily(_) => Priority::Daily(Reverse(record.began)),
            _ => Priority::Game(Reverse(record.began)),
        },
        _ => Priority::Rest,
    }
}
