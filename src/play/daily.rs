//! The daily boards, and streaks of them. A released day's board never changes.

use super::{Kind, Store};
use crate::record::{Day, Game, Record};
use crate::rules::place_match::{self, Options, Topic};
use crate::rules::{Dice, crossout, daily_place};

/// How many days a streak looks at before the page gets its turn.
const DAYS_PER_SLICE: usize = 20;

/// The id of a day's game: there is one attempt, wherever it is played.
pub fn id(kind: Kind, day: Day) -> String {
    format!("{}-{day}", kind.word())
}

/// A day's board, or `None` before the first day.
pub fn game(kind: Kind, day: Day) -> Option<Game> {
    let number = usize::try_from(day.number()).ok()?;
    let mut dice = Dice::seeded(2 * number as u64 + kind as u64);
    Some(match kind {
        Kind::Crossout => {
            let deal = crossout::Deal::random(crossout::Size::ARROWS, &mut dice);
            Game::Crossout(crossout::Game::new(deal, crossout::Clues::Arrows))
        }
        Kind::Match => {
            let topic = Topic {
                place: daily_place(number),
                mystery: true,
            };
            let deal = place_match::Deal::random(vec![topic], &mut dice).ok()?;
            Game::Match(place_match::Game::new(deal, Options::SOLO).ok()?)
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unplayed,
    UnderWay,
    /// Finished, but begun on a later day, from the calendar.
    Late,
    Finished,
}

pub fn progress(store: &mut Store, kind: Kind, day: Day) -> Progress {
    match store.game(&id(kind, day)) {
        None => Progress::Unplayed,
        Some(record) if !has_result(&record) => Progress::UnderWay,
        Some(record) if record.day > day => Progress::Late,
        Some(_) => Progress::Finished,
    }
}

/// Whether the score is settled, though a mystery may still wait for its name.
pub(super) fn has_result(record: &Record) -> bool {
    match &record.game {
        Game::Crossout(game) => game.is_over(),
        Game::Match(game) => game.outcome().is_some(),
    }
}

/// Runs of days on which a daily board was begun on its day, and finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// Counts streaks backwards from today, a slice at a time.
pub struct StreakCounter {
    kinds: &'static [Kind],
    today: Day,
    day: Day,
    run: usize,
    current: Option<usize>,
    best: usize,
}

impl StreakCounter {
    /// A day counts if the board of any of these games does.
    pub fn new(kinds: &'static [Kind], today: Day) -> Self {
        // Someone who has flown west may have played what is now tomorrow, or the day after.
        Self {
            kinds,
            today,
            day: today.next().next(),
            run: 0,
            current: None,
            best: 0,
        }
    }

    /// The current streak, as soon as its start is found.
    pub fn current(&self) -> Option<usize> {
        self.current
    }

    /// Counts some more days, and gives the streaks once every day is counted.
    pub fn step(&mut self, store: &mut Store) -> Option<Streak> {
        for _ in 0..DAYS_PER_SLICE {
            if self.day < Day::FIRST {
                return Some(Streak {
                    current: *self.current.get_or_insert(self.run),
                    best: self.best,
                });
            }
            let day = self.day;
            if self
                .kinds
                .iter()
                .any(|kind| progress(store, *kind, day) == Progress::Finished)
            {
                self.run += 1;
                self.best = self.best.max(self.run);
            } else if day < self.today {
                // Today's board may yet be played, so only an earlier gap ends a run.
                self.current.get_or_insert(self.run);
                self.run = 0;
            }
            self.day = day.previous();
        }
        None
    }
}
