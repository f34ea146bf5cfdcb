//! A stored game, to be stepped through and reviewed.

use super::{Mode, Problem, Route, Scene, Store, Target};
use crate::record::{Game, Link, Origin, Record, Settings};
use crate::rules::{crossout, place_match};

/// A board that is over, and so hides nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finished {
    Crossout(crossout::Board),
    Match(place_match::Board),
}

/// Only finished boards can be stepped through: on any other it would be a free look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    record: Record,
    /// Each finished board, with the game's steps at its deal and at its end.
    boards: Vec<(Finished, usize, usize)>,
}

impl Replay {
    pub fn open(store: &mut Store, id: &str) -> Result<Self, Problem> {
        let record = store.game(id).ok_or(Problem::NoSuchGame)?;
        let mut boards = Vec::new();
        let mut dealt_at = 0;
        let mut add = |board, moves: usize| {
            boards.push((board, dealt_at, dealt_at + moves));
            dealt_at += moves + 1;
        };
        match &record.game {
            Game::Crossout(game) => {
                for board in game.boards().filter(|board| board.view().outcome.is_some()) {
                    add(Finished::Crossout(board.clone()), board.moves().len());
                }
            }
            Game::Match(game) => {
                for board in game
                    .boards()
                    .filter(|board| board.view().phase == place_match::Phase::Over)
                {
                    add(Finished::Match(board.clone()), board.moves().len());
                }
            }
        }
        Ok(Self { record, boards })
    }

    /// The number of finished boards.
    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    pub fn board(&self, index: usize) -> Option<&Finished> {
        self.boards.get(index).map(|(board, ..)| board)
    }

    /// The number of moves on a finished board.
    pub fn moves(&self, index: usize) -> usize {
        self.boards
            .get(index)
            .map_or(0, |(_, dealt_at, ended_at)| ended_at - dealt_at)
    }

    /// The game as it stands.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.record, &Settings::default())
    }

    /// The game after some of the moves on a finished board.
    pub fn scene_at(&self, index: usize, moves: usize) -> Scene {
        match self.boards.get(index) {
            Some((_, dealt_at, ended_at)) => {
                let game = self.record.game.rewound((dealt_at + moves).min(*ended_at));
                Scene::of(
                    &Record {
                        game,
                        ..self.record.clone()
                    },
                    &Settings::default(),
                )
            }
            None => self.scene(),
        }
    }

    /// Where the game is played; a free game becomes the one that its mode resumes.
    pub fn resume(&self, store: &mut Store) -> Route {
        let (record, mode) = (&self.record, Mode::of(&self.record.game));
        match record.origin {
            Origin::Daily(day) => Route::Play(Target::Daily(mode.kind(), Some(day))),
            Origin::Link => Route::of_link(Link {
                game: record.game.rewound(0),
                coach: false,
                to_beat: None,
            }),
            Origin::Free => {
                store.make_current(record);
                Route::Play(Target::Free(mode))
            }
        }
    }
}
