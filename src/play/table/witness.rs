use crate::play::{Now, Store, Target, Visit};
use crate::record::{GameId, Record};

/// What this tab last saw of the saves, to tell what has changed and to store again what has gone.
/// No screen depends on it.
#[derive(Default)]
pub(super) struct Witness {
    pub record: Option<Record>,
    /// The boards before it in its lesson, without which its pupil could not hand in.
    pub earlier: Vec<Record>,
    /// The game that the visit's mode resumed.
    pub current: Option<GameId>,
    /// The game as the player's latest stored move left it, and when. Another tab's write of the
    /// same instant can undo that move.
    pub last_move: Option<(Record, u64)>,
    pub is_erased: bool,
}

impl Witness {
    pub fn of(visit: &Visit, store: &Store) -> Self {
        let seat = visit.target().and_then(Target::seat);
        Self {
            earlier: seat.map_or(Vec::new(), |seat| seat.earlier(store)),
            ..Self::default()
        }
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    pub fn see(&mut self, record: Option<Record>, visit: &Visit, store: &Store) {
        self.record = record;
        self.current = current_at(visit, store);
    }

    pub fn note_move(&mut self, record: &Record, now: Now) {
        self.last_move = Some((record.clone(), now.millis));
    }
}

/// The game that a visit's mode resumes.
pub(super) fn current_at(visit: &Visit, store: &Store) -> Option<GameId> {
    match visit.target()? {
        Target::Free(mode) => store.current_id(*mode),
        Target::Daily { .. } | Target::Link(_) | Target::Lesson(_) => None,
    }
}
