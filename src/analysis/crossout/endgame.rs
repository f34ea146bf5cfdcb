//! A search of every guess, once the ranges left are few and narrow.
//!
//! It takes the cells to be independent, as they are unless a range may reach past a hidden bound.
//! It does not foresee running out of points.

use std::collections::BTreeMap;

use super::Chances;
use crate::rules::crossout::{Range, Size, Stakes, View};

const WIDEST: usize = 8;
const MOST_POSITIONS: usize = 3_000;

/// A live cell: where it is, and the ends of its range.
type Live = (usize, u16, u16);

/// Each guess, and the points that the best play from it gains on average, if the search is small.
pub fn gains(view: &View, chances: &Chances) -> Option<Vec<(u16, f64)>> {
    let (mut live, mut positions) = (Vec::new(), 1);
    for (at, range @ Range { low, high }) in view.live_cells() {
        let width = range.width();
        // The cell will come to some part of its range, or be cleared.
        positions *= width * (width + 1) / 2 + 1;
        if width > WIDEST || positions > MOST_POSITIONS {
            return None;
        }
        live.push((at, low, high));
    }
    let mut search = Search {
        size: view.size,
        stakes: view.stakes(),
        chances,
        known: BTreeMap::new(),
    };
    let gain = |guess| (guess, search.gain_by(guess, &live));
    Some(guesses(&live).into_iter().map(gain).collect())
}

fn guesses(live: &[Live]) -> Vec<u16> {
    let mut guesses = Vec::from_iter(live.iter().flat_map(|&(_, low, high)| low..=high));
    guesses.sort_unstable();
    guesses.dedup();
    guesses
}

struct Search<'a> {
    size: Size,
    stakes: Stakes,
    chances: &'a Chances,
    known: BTreeMap<Vec<Live>, f64>,
}

impl Search<'_> {
    fn best_gain(&mut self, live: Vec<Live>) -> f64 {
        if let Some(gain) = self.known.get(&live) {
            return *gain;
        }
        let gains = guesses(&live).into_iter();
        let gains = gains.map(|guess| self.gain_by(guess, &live));
        let gain = gains.reduce(f64::max).unwrap_or(0.0);
        self.known.insert(live, gain);
        gain
    }

    fn gain_by(&mut self, guess: u16, live: &[Live]) -> f64 {
        // Each cell that could hold the guess turns out to be lower, that number, or higher.
        let could_hold = |&(_, low, high): &Live| low < high && (low..=high).contains(&guess);
        let Some(index) = live.iter().position(could_hold) else {
            return self.gain_once_known(guess, live);
        };
        let (at, low, high) = live[index];
        let mut narrowed = live.to_vec();
        let mut gain = 0.0;
        for (from, to) in [(low, guess - 1), (guess, guess), (guess + 1, high)] {
            if from <= to {
                narrowed[index] = (at, from, to);
                gain += self.chances.sum(from, to) * self.gain_by(guess, &narrowed);
            }
        }
        gain / self.chances.sum(low, high)
    }

    /// The gain by a guess that each cell either is or is not.
    fn gain_once_known(&mut self, guess: u16, live: &[Live]) -> f64 {
        let hits = || live.iter().filter(|(_, low, _)| *low == guess);
        let stays = |(at, ..): &Live| !hits().any(|(hit, ..)| self.size.in_line(*hit, *at));
        let left = live.iter().copied().filter(stays).collect();
        let change = match hits().next() {
            Some(_) => self.stakes.hit,
            None => -self.stakes.miss,
        };
        f64::from(change) + self.best_gain(left)
    }
}
