//! A lesson on a pupil's device. Nothing is stored for it but each pupil's games.

use super::result::GameResult;
use super::teach::{Page, shelf};
use super::{Now, Route, Seat, Step, Store, Target, seating};
use crate::record::{Entry, GameId, HandIn, Lesson, PupilId, Record, tidy};
use crate::rules::is_invisible;

/// What is shown before anyone has said who they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub title: String,
    pub boards: usize,
    /// Those who have begun on this device, the first to begin first.
    pub pupils: Vec<Pupil>,
    /// The address of the lesson's table on its teacher's device, and of Home on any other.
    pub back: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// How many boards they have played to the end.
    pub finished: usize,
    /// The number of their next board, from 0. After the last it is the number of boards.
    pub next: usize,
    /// The address of their next board, or else of their [`Work`].
    pub way_on: String,
}

/// What a pupil has done so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub title: String,
    pub boards: usize,
    pub pupil: Pupil,
    /// Those of the finished boards.
    pub results: Vec<GameResult>,
    pub hand_in: Sendable,
    /// The address of the lesson's [`Cover`].
    pub cover: String,
}

/// A hand-in's address, to send or to scan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sendable {
    pub whole: String,
    /// The same, unless that is too long to scan.
    pub to_scan: String,
}

/// Why a pupil cannot begin under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    /// Someone has begun under it on this device. They may be a namesake.
    Taken(String),
}

impl Seat {
    /// Only a first attempt has an id, so no other can be stored.
    pub(super) fn id(&self) -> GameId {
        game_id(&self.lesson, self.pupil, self.number)
    }

    /// The pupil's name, if they have begun on this device and finished the boards before this one.
    pub(super) fn sitter(&self, store: &Store) -> Option<String> {
        let records = records(store, &self.lesson, self.pupil);
        let name = records.first()?.names[0].clone();
        (boards_over(&records) >= self.number).then_some(name)
    }

    pub(super) fn step(&self) -> Step {
        Step {
            number: self.number,
            boards: self.lesson.boards().len(),
            next: board_address(&self.lesson, self.pupil, self.number + 1),
            hand_in: address(&self.lesson, Some(self.pupil)),
        }
    }
}

impl Sendable {
    /// With an address before them, these make a QR code of about 125 modules a side.
    const MOST_DIGITS_TO_SCAN: usize = 1600;

    pub(super) fn of(hand_in: HandIn) -> Self {
        let address = |hand_in: HandIn| Route::HandIn(hand_in.into()).address();
        Self {
            to_scan: address(hand_in.shortened(Self::MOST_DIGITS_TO_SCAN)),
            whole: address(hand_in),
        }
    }
}

pub fn cover(store: &Store, lesson: &Lesson) -> Cover {
    let begins = |key: &String| match GameId::parse(key.strip_prefix(Entry::GAME_PREFIX)?)? {
        GameId::Lesson {
            lesson: its,
            pupil,
            board: 1,
        } if its == lesson.id() => Some((pupil, records(store, lesson, pupil))),
        _ => None,
    };
    let mut begun = Vec::from_iter(store.keys().iter().filter_map(begins));
    begun.retain(|(_, records)| !records.is_empty());
    begun.sort_by_key(|(id, records)| (records[0].began, *id));
    let pupils = begun
        .iter()
        .map(|(id, records)| pupil(lesson, *id, records));
    let table = shelf::lesson(store, lesson.id()).map(|_| Route::Teach(Page::Results(lesson.id())));
    Cover {
        back: table.unwrap_or(Route::Home).address(),
        title: lesson.title().into(),
        boards: lesson.boards().len(),
        pupils: pupils.collect(),
    }
}

/// Stores a new pupil's first board under their name, and gives its address.
pub fn join(
    store: &mut Store,
    lesson: &Lesson,
    typed: &str,
    now: Now,
) -> Result<String, NameError> {
    let name = tidy(typed);
    let id = PupilId::of(&name);
    if name.chars().all(is_invisible) {
        return Err(NameError::Empty);
    }
    if name.chars().count() > HandIn::LONGEST_NAME {
        return Err(NameError::TooLong);
    }
    if let Some(first) = store.game(&game_id(lesson, id, 0)) {
        let [name, _] = first.names;
        return Err(NameError::Taken(name));
    }
    let mut first = seating::unplayed_link(game_id(lesson, id, 0), &lesson.boards()[0], now);
    first.names[0] = name;
    _ = store.save(&first);
    Ok(way_on(lesson, id, 0))
}

/// A pupil's work, if they have begun on this device.
pub fn work(store: &Store, lesson: &Lesson, id: PupilId) -> Option<Work> {
    let records = records(store, lesson, id);
    let name = &records.first()?.names[0];
    let over = &records[..boards_over(&records)];
    Some(Work {
        title: lesson.title().into(),
        boards: lesson.boards().len(),
        pupil: pupil(lesson, id, &records),
        results: over.iter().filter_map(GameResult::of).collect(),
        hand_in: Sendable::of(HandIn::of_lesson(lesson, name, &records)),
        cover: address(lesson, None),
    })
}

fn game_id(lesson: &Lesson, pupil: PupilId, number: usize) -> GameId {
    GameId::Lesson {
        lesson: lesson.id(),
        pupil,
        board: number + 1,
    }
}

/// The boards that a pupil has opened, in order.
pub(super) fn records(store: &Store, lesson: &Lesson, pupil: PupilId) -> Vec<Record> {
    let numbers = 0..lesson.boards().len();
    numbers
        .map_while(|number| store.game(&game_id(lesson, pupil, number)))
        .collect()
}

fn boards_over(records: &[Record]) -> usize {
    let records = records.iter();
    records.take_while(|record| record.game.is_over()).count()
}

/// There is at least one record.
fn pupil(lesson: &Lesson, id: PupilId, records: &[Record]) -> Pupil {
    let next = boards_over(records);
    let results = records[..next].iter().filter_map(GameResult::of);
    Pupil {
        name: records[0].names[0].clone(),
        finished: results.filter(|result| !result.score.was_left()).count(),
        next,
        way_on: way_on(lesson, id, next),
    }
}

fn way_on(lesson: &Lesson, pupil: PupilId, next: usize) -> String {
    board_address(lesson, pupil, next).unwrap_or_else(|| address(lesson, Some(pupil)))
}

fn address(lesson: &Lesson, pupil: Option<PupilId>) -> String {
    Route::Lesson(lesson.clone().into(), pupil).address()
}

fn board_address(lesson: &Lesson, pupil: PupilId, number: usize) -> Option<String> {
    let seat = Seat::new(lesson, pupil, number)?;
    Some(Route::Play(Target::Lesson(seat.into())).address())
}
