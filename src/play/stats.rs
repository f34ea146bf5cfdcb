//! Statistics. They are counted afresh from the stored games, so nothing can count twice.

use std::collections::BinaryHeap;

use super::daily::has_result;
use super::{Mode, Store};
use crate::record::{Entry, Game, Origin, Record};
use crate::rules::Country;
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

/// A Classic run. More boards cleared is better, and then more points at the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub boards: usize,
    pub points: i32,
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
    /// The countries of finished boards, in alphabetical order.
    pub countries: Vec<Country>,
    /// The ids of the games that were begun, newest first.
    pub games: Vec<String>,
}

/// Counts the stored games, a slice at a time.
pub struct Tally {
    keys: Vec<String>,
    stats: Stats,
    games: BinaryHeap<(u64, String)>,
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
    pub fn step(&mut self, store: &mut Store) -> Option<Stats> {
        for _ in 0..GAMES_PER_SLICE {
            let Some(key) = self.keys.pop() else {
                return Some(self.finish());
            };
            match store.get(&key) {
                Some(Entry::Game(record))
                    if record.origin != Origin::Link && record.game.steps() > 0 =>
                {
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
        let (played, won) = match &record.game {
            Game::Crossout(game) => self.count_crossout(game),
            Game::Match(game) => (has_result(record).into(), self.count_match(game).into()),
        };
        let totals = &mut self.stats.totals[Mode::of(&record.game) as usize];
        totals.played += played;
        totals.won += won;
        totals.coached += played * usize::from(record.coached);
    }

    fn count_crossout(&mut self, game: &crossout::Game) -> (usize, usize) {
        let (mut played, mut won) = (0, 0);
        for view in game.boards().map(crossout::Board::view) {
            // A board that is passed over without a guess was not played.
            if view.outcome.is_none() || view.guesses.is_empty() {
                continue;
            }
            played += 1;
            let cleared = view.outcome == Some(crossout::Outcome::Won);
            won += usize::from(cleared);
            if view.clues == crossout::Clues::None && cleared {
                let run = Run {
                    boards: won,
                    points: view.points,
                };
                self.stats.best_run = self.stats.best_run.max(Some(run));
            }
            if view.clues == crossout::Clues::Arrows && view.size == crossout::Size::ARROWS {
                self.stats.points.add(view.points);
            }
        }
        (played, won)
    }

    /// Counts a game's countries and turns, and says whether the player won.
    fn count_match(&mut self, game: &place_match::Game) -> bool {
        use place_match::{Board, Outcome, Phase, Player, Size};
        for view in game
            .boards()
            .map(Board::view)
            .filter(|view| view.phase == Phase::Over)
        {
            for country in view
                .places
                .iter()
                .flatten()
                .flat_map(|place| place.countries())
            {
                if !self.stats.countries.contains(country) {
                    self.stats.countries.push(*country);
                }
            }
        }
        let outcome = game.outcome();
        if outcome == Some(Outcome::Solved) && game.options().size == Size::SMALL {
            self.stats.turns.add(game.score(Player::One) as i32);
        }
        matches!(outcome, Some(Outcome::Solved | Outcome::Won(Player::One)))
    }
}
