//! Merging a file that has been checked.

use std::sync::Arc;

use super::change::{Change, Meeting};
use super::{Job, share};
use crate::play::{Mode, Store};
use crate::record::{Entry, GameId};

/// What an import would do, or has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Games that are not here.
    pub new: usize,
    /// Games that the file has played further.
    pub further: usize,
    /// Games that are here already.
    pub known: usize,
    /// Games that were played differently here. One version counts; the other is set aside.
    pub different: usize,
    /// Games for which storage has no room. They are in none of the other counts.
    pub left_out: usize,
    /// Whether the file's settings are taken, because none are stored here.
    pub settings: bool,
    /// A teacher's lessons and hand-ins that are not here, and how many more have no room.
    pub lessons: usize,
    pub results: usize,
    pub teaching_left_out: usize,
}

impl Summary {
    /// The games, lessons and hand-ins that it writes.
    pub(super) fn taken(self) -> usize {
        self.new + self.further + self.different + self.lessons + self.results
    }

    pub(super) fn count(&mut self, meeting: Option<Meeting>, has_room: bool) {
        match meeting {
            None => {}
            Some(Meeting::Known) => self.known += 1,
            Some(Meeting::NewLesson | Meeting::NewResult) if !has_room => {
                self.teaching_left_out += 1;
            }
            Some(_) if !has_room => self.left_out += 1,
            Some(Meeting::New) => self.new += 1,
            Some(Meeting::Further) => self.further += 1,
            Some(Meeting::Different) => self.different += 1,
            Some(Meeting::NewLesson) => self.lessons += 1,
            Some(Meeting::NewResult) => self.results += 1,
        }
    }
}

/// A file that has been checked whole, and not yet merged.
#[derive(Clone, Debug)]
pub struct Import {
    /// Those that fit, the most wanted first.
    pub(super) lines: Arc<[String]>,
    /// The ids of the games that the file's modes resume.
    pub(super) resumed: Vec<GameId>,
    pub summary: Summary,
}

impl Import {
    /// Merges the file into the store at once. Doing it twice changes nothing more.
    pub fn merge(&self, store: &mut Store) -> Summary {
        Merge::new(self.clone()).finish(store)
    }
}

/// Writes a file's entries to the disk, never to memory, and counts those that it really stored.
pub struct Merge {
    import: Import,
    done: usize,
    stored: Summary,
}

impl Merge {
    pub fn new(import: Import) -> Self {
        let stored = Summary {
            left_out: import.summary.left_out,
            teaching_left_out: import.summary.teaching_left_out,
            ..Summary::default()
        };
        Self {
            import,
            done: 0,
            stored,
        }
    }
}

impl Job for Merge {
    type Output = Summary;

    fn step(&mut self, store: &mut Store) -> Option<Summary> {
        let Some(line) = self.import.lines.get(self.done) else {
            self.import.resumed.iter().for_each(|id| resume(id, store));
            return Some(self.stored);
        };
        self.done += 1;
        // Another tab may have played since the check, so each game is compared again.
        let Change { meeting, writes } = Change::of(Entry::read(line).ok()?, store);
        let has_room = writes.iter().all(|entry| store.commit_or_drop(entry));
        self.stored.count(meeting, has_room);
        self.stored.settings |= has_room && matches!(writes[..], [Entry::Settings(_)]);
        None
    }

    fn progress(&self) -> f64 {
        share(self.done, self.import.lines.len())
    }
}

/// Lets a mode resume the file's game, unless that would displace one under way.
fn resume(id: &GameId, store: &mut Store) {
    let Some(theirs) = store.game(id) else {
        return;
    };
    let ours = store.current(Mode::of(&theirs.game));
    if ours.is_none_or(|ours| !ours.game.is_under_way() && theirs.game.is_under_way()) {
        store.make_current(&theirs);
    }
}
