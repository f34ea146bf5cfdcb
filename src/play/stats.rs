//! Statistics. They are counted afresh from the stored games, so nothing can count twice.

use std::collections::BinaryHeap;

use super::result::{Finished, GameResult, Run, Score};
use super::{Mode, RuleSet, Store};
use crate::record::{Entry, GameId, Record};
use crate::rules::Country;
use crate::rules::place_match::mystery::CLUES;
use crate::rules::{crossout, place_match};

/// How many games are counted before the page gets its turn.
const GAMES_PER_SLICE: usize = 25;
pub const BARS: usize = 7;

/// Counts in seven bars of equal width; the first and the last also take all beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Histogram {
    /// The least value of the first bar.
    pub from: i32,
    pub width: i32,
    pub counts: [usize; BARS],
}

impl Histogram {
    fn add(&mut self, value: i32) {
        let bar = ((value - self.from) / self.width).clamp(0, BARS as i32 - 1);
        self.counts[bar as usize] += 1;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Finished games; in Classic, finished boards.
    pub played: usize,
    pub won: usize,
    pub coached: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mysteries {
    /// By the number of clues charged.
    pub named: [usize; CLUES + 1],
    pub told: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// By [`Mode`].
    pub totals: [Totals; Mode::ALL.len()],
    pub best_run: Option<Run>,
    /// Final points on 4×4 Arrows.
    pub points: Histogram,
    /// Turns on solo 3×3.
    pub turns: Histogram,
    pub mysteries: Mysteries,
    /// The countries of finished boards, in alphabetical order.
    pub countries: Vec<Country>,
    /// The ids of the games that were begun, links among them, newest first.
    pub games: Vec<GameId>,
}

/// Counts the stored games, a slice at a time.
pub struct Tally {
    keys: Vec<String>,
    stats: Stats,
    games: BinaryHeap<(u64, GameId)>,
}

impl Tally {
    pub fn new(store: &Store) -> Self {
        let stats = Stats {
            totals: Default::default(),
            best_run: None,
            points: Histogram {
                from: 35,
                width: 10,
                counts: [0; BARS],
            },
            turns: Histogram {
                from: 4,
                width: 1,
                counts: [0; BARS],
            },
            mysteries: Mysteries::default(),
            countries: Vec::new(),
            games: Vec::new(),
        };
        Self {
            keys: store.keys(),
            stats,
            games: BinaryHeap::new(),
        }
    }

    /// Counts some more games, and gives the statistics once every game is counted.
    pub fn step(&mut self, store: &Store) -> Option<Stats> {
        for _ in 0..GAMES_PER_SLICE {
            let Some(key) = self.keys.pop() else {
                return Some(self.finish());
            };
            match store.get(&key) {
                Some(Entry::Game(record)) if record.game.steps() > 0 => {
                    self.count(&record);
                    self.games.push((record.began, record.id));
                }
                _ => {}
            }
        }
        None
    }

    fn finish(&mut self) -> Stats {
        while let Some((_, id)) = self.games.pop() {
            self.stats.games.push(id);
        }
        let met = std::mem::take(&mut self.stats.countries);
        self.stats
            .countries
            .extend(Country::all().filter(|country| met.contains(country)));
        self.stats.clone()
    }

    fn count(&mut self, record: &Record) {
        if let Some(result) = GameResult::of(record).filter(GameResult::counts) {
            self.count_result(&result);
        }
        for country in Finished::countries_met(record) {
            if !self.stats.countries.contains(&country) {
                self.stats.countries.push(country);
            }
        }
    }

    fn count_result(&mut self, result: &GameResult) {
        let (mode, stats) = (result.label.mode, &mut self.stats);
        let (played, won) = result.score.played_and_won();
        let totals = &mut stats.totals[mode as usize];
        totals.played += played;
        totals.won += won;
        totals.coached += played * usize::from(result.label.coached);
        if let Score::Points { run, .. } = result.score {
            stats.best_run = stats.best_run.max(run);
        }
        for finding in &result.findings {
            if finding.is_named {
                stats.mysteries.named[finding.clues] += 1;
            } else {
                stats.mysteries.told += 1;
            }
        }
        match (result.score, result.last_board()) {
            (Score::Points { points, .. }, Finished::Crossout(board))
                if !RuleSet::of(board.view().clues).is_run()
                    && board.view().size == crossout::Size::ARROWS =>
            {
                stats.points.add(points);
            }
            (Score::Turns(turns), Finished::Match(board))
                if board.view().size == place_match::Size::SMALL && board.view().deck.is_none() =>
            {
                stats.turns.add(turns as i32);
            }
            _ => {}
        }
    }
}
