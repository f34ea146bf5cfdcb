//! The daily boards, and streaks of them. A released day's board never changes.

use std::iter::successors;

use super::{Kind, Mode, Problem, Store, gazetteer};
use crate::record::{Day, Game, GameId};
use crate::rules::place_match::{self, Options, Topic};
use crate::rules::{Dice, crossout, daily_place};

/// How many days a streak looks at before the page gets its turn.
const DAYS_PER_SLICE: usize = 20;
/// The number of 2027-01-31. Boards up to it stay as they were released, whatever they spell.
const LAST_UNCHECKED: usize = 395;

/// A day's board, or `None` before the first day. Only its letters depend on the language.
pub fn game(kind: Kind, day: Day) -> Option<Game> {
    match in_english(kind, day)? {
        Game::Match(game) => {
            let deal = game.board().deal();
            let country = *deal.topics()[0].place.countries().first()?;
            // A released daily keeps its English letters, though its country be renamed.
            if gazetteer().is_english() {
                Some(Game::Match(game))
            } else {
                solo(deal.with_letters_of(&gazetteer().place(country)))
            }
        }
        game => Some(game),
    }
}

fn in_english(kind: Kind, day: Day) -> Option<Game> {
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
            let deal = if number <= LAST_UNCHECKED {
                place_match::Deal::random(vec![topic], &mut dice).ok()?
            } else {
                place_match::Deal::lasting(vec![topic], &mut dice).ok()?
            };
            solo(deal)?
        }
    })
}

fn solo(deal: place_match::Deal) -> Option<Game> {
    let game = place_match::Game::new(deal, Options::SOLO).ok()?;
    Some(Game::Match(game))
}

/// The day whose board this fresh game is, among those that have begun anywhere on Earth.
pub(super) fn day_of(fresh: &Game, today: Day) -> Option<Day> {
    successors(Some(today.next().next()), |day| Some(day.previous()))
        .take_while(|day| *day >= Day::FIRST)
        .find(|day| is_board_of(*day, fresh))
}

/// Whether this fresh game is a day's board, with the letters of any language.
fn is_board_of(day: Day, fresh: &Game) -> bool {
    in_english(Mode::of(fresh).kind(), day).is_some_and(|daily| is_in_any_language(&daily, fresh))
}

fn is_in_any_language(daily: &Game, fresh: &Game) -> bool {
    let (Game::Match(ours), Game::Match(theirs)) = (daily, fresh) else {
        return daily == fresh;
    };
    let (deal, place) = (
        ours.board().deal(),
        &theirs.board().deal().topics()[0].place,
    );
    let is_theirs = |way| solo(way).as_ref() == Some(fresh);
    deal.topics()[0].place.countries() == place.countries()
        && deal.ways_to_letter(place).into_iter().any(is_theirs)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unplayed,
    UnderWay,
    /// Finished, but begun on a later day, from the calendar.
    Late,
    Finished,
}

pub fn progress(store: &Store, kind: Kind, day: Day) -> Progress {
    match store.game(&GameId::Daily(kind, day)) {
        None => Progress::Unplayed,
        Some(record) if record.game.steps() == 0 => Progress::Unplayed,
        Some(record) if !record.game.is_over() => Progress::UnderWay,
        Some(record) if record.day > day => Progress::Late,
        Some(_) => Progress::Finished,
    }
}

/// A solved board counts, though its mystery may still wait for a name.
fn adds_to_streak(store: &Store, kind: Kind, day: Day) -> bool {
    store
        .game(&GameId::Daily(kind, day))
        .is_some_and(|record| record.game.has_result() && record.day <= day)
}

/// Only Crossout's board can be lost.
pub fn is_lost(store: &Store, kind: Kind, day: Day) -> bool {
    store.game(&GameId::Daily(kind, day)).is_some_and(|record| {
        matches!(record.game, Game::Crossout(game) if game.board().view().outcome == Some(crossout::Outcome::Lost))
    })
}

/// The day whose board an address opens: the one that it asks for, or else the one that it has
/// `shown`, which midnight does not change, or else today.
pub(super) fn date(
    store: &Store,
    kind: Kind,
    asked: Option<Day>,
    shown: Option<&GameId>,
    today: Day,
) -> Result<Day, Problem> {
    // A board that was begun before flying west stays open.
    let is_open = |day: &Day| {
        (Day::FIRST..=today).contains(day) || progress(store, kind, *day) != Progress::Unplayed
    };
    let shown = match shown {
        Some(GameId::Daily(_, day)) => Some(*day).filter(is_open),
        _ => None,
    };
    let day = asked.or(shown).unwrap_or(today);
    if asked.is_some() && day < Day::FIRST {
        Err(Problem::BeforeFirstDay)
    } else if is_open(&day) {
        Ok(day)
    } else if today.next() < Day::FIRST || asked.is_none() {
        Err(Problem::ClockTooEarly)
    } else {
        Err(Problem::FutureDay(kind, day))
    }
}

/// Runs of days on which either game's board was begun on its day, and finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// Counts streaks backwards from today, a slice at a time.
pub struct StreakCounter {
    today: Day,
    day: Day,
    run: usize,
    current: Option<usize>,
    best: usize,
}

impl StreakCounter {
    pub fn new(today: Day) -> Self {
        // Someone who has flown west may have played what is now tomorrow, or the day after.
        Self {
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
    pub fn step(&mut self, store: &Store) -> Option<Streak> {
        for _ in 0..DAYS_PER_SLICE {
            if self.day < Day::FIRST {
                return Some(Streak {
                    current: *self.current.get_or_insert(self.best),
                    best: self.best,
                });
            }
            let day = self.day;
            if Kind::ALL
                .iter()
                .any(|kind| adds_to_streak(store, *kind, day))
            {
                self.run += 1;
                self.best = self.best.max(self.run);
            } else {
                // Today's board may yet be played, so only an earlier gap ends the current streak.
                if day < self.today {
                    self.current.get_or_insert(self.best);
                }
                self.run = 0;
            }
            self.day = day.previous();
        }
        None
    }
}
