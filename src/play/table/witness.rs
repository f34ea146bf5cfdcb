use crate::play::{Now, Route, Store, Target, Visit, lesson};
use crate::record::{GameId, Record};

/// What this tab last saw of the saves, to tell what has changed and to store again what has gone.
/// No screen depends on it.
#[derive(Default)]
pub(super) struct Witness {
    pub record: Option<Record>,
    /// A pupil's other boards, without which they could not hand in.
    pub lesson: Vec<Record>,
    /// The game that the visit's mode resumed.
    pub current: Option<GameId>,
    /// The game as the player's latest stored move left it, and when. Another tab's write of the
    /// same instant can undo that move.
    pub last_move: Option<(Record, u64)>,
    pub is_erased: bool,
}

impl Witness {
    pub fn of(visit: &Visit, store: &Store) -> Self {
        let lesson = match &visit.route {
            Ok(Route::Lesson(lesson, Some(pupil))) => lesson::records(store, lesson, *pupil),
            Ok(Route::Play(Target::Lesson(seat))) => {
                let mut boards = lesson::records(store, &seat.lesson, seat.pupil);
                boards.retain(|board| board.id != seat.id());
                boards
            }
            _ => Vec::new(),
        };
        Self {
            lesson,
            ..Self::default()
        }
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Whether a game that it has seen is no longer stored.
    pub fn misses_any(&self, store: &Store) -> bool {
        let mut seen = self.record.iter().chain(&self.lesson);
        seen.any(|game| store.game(&game.id).is_none())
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
