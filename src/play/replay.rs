//! A stored game, to be stepped through and reviewed.

use super::result::{Finished, GameResult};
use super::{Label, Mode, Problem, Route, Scene, Store, Target, Verdict, attempt};
use crate::record::{GameId, Link, Origin, Record, Settings};

/// Only finished boards can be stepped through: on any other it would be a free look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    record: Record,
    boards: Vec<Finished>,
    can_resume: bool,
    was_started_over: bool,
}

impl Replay {
    pub fn open(store: &Store, id: &GameId) -> Result<Self, Problem> {
        let record = store.game(id).ok_or(Problem::NoSuchGame)?;
        // A link leads to one of the attempts at its board, and the others stay as they were left.
        let has_address = record.origin != Origin::Link
            || (store.game(&id.first_attempt()))
                .is_none_or(|first| attempt::followed(store, first).id == *id);
        Ok(Self {
            boards: Finished::all(&record.game),
            was_started_over: !has_address && !id.is_practice(),
            can_resume: has_address && !record.game.is_over() && !id.is_of_lesson(),
            record,
        })
    }

    /// Someone else's game, which is not stored and cannot be played on.
    pub fn of(record: Record) -> Self {
        Self {
            boards: Finished::all(&record.game),
            can_resume: false,
            was_started_over: false,
            record,
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            label: self.label(),
            ..GameResult::of(&self.record)?
        })
    }

    pub fn can_resume(&self) -> bool {
        self.can_resume
    }

    /// Whether it is a link's first attempt, left unfinished for practice.
    pub fn was_started_over(&self) -> bool {
        self.was_started_over
    }

    /// The number of finished boards.
    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    pub fn board(&self, index: usize) -> Option<&Finished> {
        self.boards.get(index)
    }

    /// The number of moves on a finished board.
    pub fn moves(&self, index: usize) -> usize {
        self.board(index).map_or(0, Finished::moves)
    }

    pub fn label(&self) -> Label {
        let mut label = Label::of(&self.record);
        if let Some(score) = label.to_beat.take_if(|_| self.was_started_over) {
            label.verdict = Some(Verdict::given_up(score));
        }
        label
    }

    /// The game as it stands.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.record, &Settings::default())
    }

    /// The game after some of the moves on a finished board.
    pub fn scene_at(&self, index: usize, moves: usize) -> Scene {
        // The end of the last board is the end of the game, with its mystery named or its rounds stopped.
        let is_end = index + 1 == self.boards() && moves >= self.moves(index);
        if is_end && self.record.game.is_over() {
            return self.scene();
        }
        let dealt_at: usize = (0..index).map(|earlier| self.moves(earlier) + 1).sum();
        let record = Record {
            game: self
                .record
                .game
                .rewound(dealt_at + moves.min(self.moves(index))),
            ..self.record.clone()
        };
        Scene::of(&record, &Settings::default())
    }

    /// The index of the last finished board that has a guess or a turn.
    pub fn last_played(&self) -> Option<usize> {
        (0..self.boards()).rfind(|index| {
            self.board(*index)
                .is_some_and(|board| !board.finds().is_empty())
        })
    }

    pub fn awaits_name(&self) -> bool {
        self.record
            .game
            .place_match()
            .is_some_and(|game| game.awaits_name())
    }

    /// Whether resuming this game would take the place of another that is under way.
    pub fn would_replace(&self, store: &Store) -> bool {
        let current = store.current(Mode::of(&self.record.game));
        self.record.origin == Origin::Free
            && current.is_some_and(|other| other.id != self.record.id && other.game.is_under_way())
    }

    /// The address at which the game is played; a free game becomes the one that its mode resumes.
    pub fn resume(&self, store: &mut Store) -> String {
        let (record, mode) = (&self.record, Mode::of(&self.record.game));
        let route = match record.origin {
            Origin::Daily(day) => Route::Play(Target::daily(mode.kind(), Some(day))),
            Origin::Link => Route::of_link(Link {
                game: record.game.unplayed(),
                terms: record.terms.clone(),
            }),
            Origin::Free => {
                store.make_current(record);
                Route::Play(Target::Free(mode))
            }
        };
        route.address()
    }
}
