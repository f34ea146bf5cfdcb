//! The answer to a challenge, and the two games that it sets side by side.

use std::cell::LazyCell;
use std::cmp::Ordering;

use super::lesson::Sendable;
use super::result::{Challenge, Finished, GameResult};
use super::{Label, Mode, Scene, Store, daily};
use crate::record::{Day, Entry, Game, GameId, HandIn, Link, Record, Settings, Terms};
use crate::rules::{crossout, place_match};

/// A finished board, as one of two who played it left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub result: GameResult,
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    /// The sender's game, and the friend's.
    Both(Box<[Side; 2]>),
    /// The sender's game is not on this device, so the board must not be given away.
    Friend {
        result: Box<GameResult>,
        /// The address of the board, with the friend's score to beat.
        challenge: Option<String>,
    },
}

impl Comparison {
    /// It is `None` unless the reply holds a board that was legally played to its end.
    pub fn of(store: &Store, reply: &HandIn, today: Day) -> Option<Self> {
        let theirs = reply.replay_reply()?;
        let friend = Side::of(&theirs)?;
        // Finding it deals every daily so far.
        let day = LazyCell::new(|| daily::day_of(&theirs.game.unplayed(), today));
        let own = own_game(store, &theirs).or_else(|| own_daily(store, &theirs, (*day)?));
        let own = own.and_then(|own| Side::of(&own));
        Some(match own {
            Some(own) => Self::Both([own, friend].into()),
            None => Self::Friend {
                challenge: (friend.result.challenge(friend.result.last_board())).map(|challenge| {
                    Challenge {
                        day: *day,
                        ..challenge
                    }
                    .address()
                }),
                result: friend.result.into(),
            },
        })
    }

    /// The friend's result. Its verdict is theirs, on the sender's score.
    pub fn friend(&self) -> &GameResult {
        match self {
            Self::Both(sides) => &sides[1].result,
            Self::Friend { result, .. } => result,
        }
    }

    /// `Greater` if the friend did better than the sender.
    pub fn lead(&self) -> Option<Ordering> {
        Some(self.friend().label.verdict?.lead)
    }
}

impl Side {
    fn of(record: &Record) -> Option<Self> {
        Some(Self {
            result: GameResult::of(record)?,
            scene: Scene::of(record, &Settings::default()),
        })
    }
}

/// The answer to the challenge in the address, by whose score its sender's game is found.
pub fn write(store: &Store, label: &Label, name: &str) -> Option<Sendable> {
    let score = label.other_score.unwrap_or(label.verdict?.to_beat);
    let record = Record {
        terms: Terms::challenge(Some(score)),
        ..store.game(&label.id)?
    };
    HandIn::reply(name, &record).map(Sendable::of)
}

/// The stored board that the challenge was made from, as a game of its own.
fn own_game(store: &Store, theirs: &Record) -> Option<Record> {
    let sent = Link {
        game: theirs.game.unplayed(),
        terms: theirs.terms.clone(),
    };
    for key in store.keys_with(&sent.game.first_deal()) {
        let Some(Entry::Game(record)) = store.get(&key) else {
            continue;
        };
        let Some(result) = GameResult::of(&record) else {
            continue;
        };
        let was_sent = |board: &&Finished| {
            (result.challenge(board)).is_some_and(|challenge| challenge.link == sent)
        };
        // A board of the computer's stands for the best of the player's own, so it is passed over.
        let mut own = result.boards.iter().filter(|board| result.is_own(board));
        if let Some(board) = own.find(was_sent) {
            let is_whole = record.game.boards() == 1 && !result.label.mode.has_opponent();
            return Some(Record {
                terms: Terms::default(),
                game: match is_whole {
                    true => record.game.clone(),
                    false => alone(board, sent.game)?,
                },
                ..*record
            });
        }
    }
    None
}

/// The daily that the challenge was made from, which the friend may have had in another language.
fn own_daily(store: &Store, theirs: &Record, day: Day) -> Option<Record> {
    let own = store.game(&GameId::Daily(Mode::of(&theirs.game).kind(), day))?;
    let result = GameResult::of(&own)?;
    let was_sent = result.challenge(result.last_board())?.link.terms == theirs.terms;
    was_sent.then_some(Record {
        terms: Terms::default(),
        ..own
    })
}

/// The moves of one board of a run or of Rounds, made from the start that the friend got.
fn alone(board: &Finished, mut game: Game) -> Option<Game> {
    match (&mut game, board) {
        (Game::Crossout(game), Finished::Crossout(board)) => (board.moves().iter())
            .try_for_each(|made| game.play(crossout::Action::Move(*made)))
            .ok(),
        (Game::Match(game), Finished::Match(board)) => (board.view().turns.iter())
            .flat_map(|turn| turn.picks)
            .try_for_each(|(at, _)| {
                game.play(place_match::Action::Move(place_match::Move::Pick(at)))
            })
            .ok(),
        _ => None,
    }?;
    game.end_run();
    Some(game)
}
