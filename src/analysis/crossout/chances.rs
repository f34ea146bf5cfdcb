//! Bayes' rule over the 100 × 100 pairs of bounds.
//!
//! A pair's weight is a product with one factor for each group of cells. The lower bounds are the
//! first hundred numbers and the upper bounds the second, so one [`ByNumber`] holds a value for
//! every bound. A group that lies within one hundred depends on one bound alone, and stays out of
//! the double sum.

use super::group::Group;
use super::{ByNumber, NUMBERS, slot};
use crate::rules::crossout::{Bound, View};

/// The slot of 200, the least upper bound.
const MIDDLE: usize = NUMBERS / 2;

/// The exact chance that each guess hits, given all that the player has seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances(pub(super) ByNumber);

impl Chances {
    /// Works out all 200 chances.
    pub fn of(view: &View) -> Self {
        let mut chances = [0.0; NUMBERS];
        if view.outcome.is_some() {
            return Self(chances);
        }
        let groups = Group::all(view);
        let factors: Vec<Factor> = groups
            .iter()
            .map(|group| Factor::new(group, view))
            .collect();
        let weights = weigh_bounds(view, &factors, None);
        let total: f64 = weights[..MIDDLE].iter().sum();

        for (index, (group, factor)) in groups.iter().zip(&factors).enumerate() {
            if !group.is_live() {
                continue;
            }
            let mut hits = if factor.needs_both_bounds() {
                weigh_bounds(view, &factors, Some(index))
            } else {
                factor.share_that_hits(&weights)
            };
            // A number can be hit under every bound that lies at or beyond it.
            for at in 1..MIDDLE {
                hits[at] += hits[at - 1];
                hits[NUMBERS - 1 - at] += hits[NUMBERS - at];
            }
            for at in group.slots().filter(|&at| factor.candidates[at]) {
                // Rounding must not make a certainty look like anything else.
                let is_certain = factor.reach[0] + factor.reach[NUMBERS - 1] == 1;
                chances[at] = if is_certain { 1.0 } else { hits[at] / total };
            }
        }
        Self(chances)
    }

    /// The chance, from 0 to 1, that `number` hits. It is 0 for a number that is no guess.
    pub fn at(&self, number: u16) -> f64 {
        self.0.get(slot(number)).copied().unwrap_or(0.0)
    }

    /// The sum of the chances from `low` to `high`, both included.
    pub(super) fn sum(&self, low: u16, high: u16) -> f64 {
        self.0[slot(low)..=slot(high)].iter().sum()
    }
}

/// What one group contributes to the weight of a pair of bounds.
struct Factor {
    cells: usize,
    candidates: [bool; NUMBERS],
    /// For each bound, the candidates from it to the middle. A cell has `reach[lower] +
    /// reach[upper]` of them between two bounds.
    reach: [u8; NUMBERS],
}

impl Factor {
    fn new(group: &Group, view: &View) -> Self {
        let candidates = group.candidates(view);
        let mut reach = [0; NUMBERS];
        let (mut below, mut above) = (0, 0);
        for step in 0..MIDDLE {
            below += u8::from(candidates[MIDDLE - 1 - step]);
            above += u8::from(candidates[MIDDLE + step]);
            reach[MIDDLE - 1 - step] = below;
            reach[MIDDLE + step] = above;
        }
        Self {
            cells: group.count,
            candidates,
            reach,
        }
    }

    fn needs_both_bounds(&self) -> bool {
        self.reach[0] > 0 && self.reach[NUMBERS - 1] > 0
    }

    /// The slots of the only bound that matters, when only one does.
    fn side(&self) -> std::ops::Range<usize> {
        match self.reach[0] {
            0 => MIDDLE..NUMBERS,
            _ => 0..MIDDLE,
        }
    }

    /// The ways to fill the cells from so many candidates.
    fn ways(&self, candidates: u8) -> f64 {
        power(candidates.into(), self.cells)
    }

    /// Of those ways, the ones that use a given candidate.
    fn ways_that_hit(&self, candidates: u8) -> f64 {
        self.ways(candidates) - self.ways(candidates.saturating_sub(1))
    }

    /// The part of each bound's weight in which a given candidate is hit.
    fn share_that_hits(&self, weights: &ByNumber) -> ByNumber {
        let mut hits = [0.0; NUMBERS];
        for at in self.side() {
            let candidates = self.reach[at];
            if candidates > 0 {
                hits[at] = weights[at] * self.ways_that_hit(candidates) / self.ways(candidates);
            }
        }
        hits
    }
}

/// The weight of each bound, summed over the other bound. With `hit`, only the deals count in
/// which that factor's cells hold a given candidate.
fn weigh_bounds(view: &View, factors: &[Factor], hit: Option<usize>) -> ByNumber {
    let mut alone = allowed_bounds(view);
    let mut joint = Vec::new();
    for (index, factor) in factors.iter().enumerate() {
        if !factor.needs_both_bounds() {
            for at in factor.side() {
                alone[at] *= factor.ways(factor.reach[at]);
            }
            continue;
        }
        let mut ways = [0.0; 256];
        for candidates in 0..=NUMBERS as u8 {
            ways[usize::from(candidates)] = if hit == Some(index) {
                factor.ways_that_hit(candidates)
            } else {
                factor.ways(candidates)
            };
        }
        joint.push((&factor.reach, ways));
    }
    // The chance of any one filling of the board, by the distance between the bounds.
    let mut filling = [0.0; NUMBERS];
    for (distance, chance) in filling.iter_mut().enumerate() {
        *chance = 1.0 / power((distance + 1) as f64, view.cells.len());
    }

    let mut weights = [0.0; NUMBERS];
    let is_possible = |&bound: &usize| alone[bound] > 0.0;
    let uppers = Vec::from_iter((MIDDLE..NUMBERS).filter(is_possible));
    for lower in (0..MIDDLE).filter(is_possible) {
        let mut sum = 0.0;
        for &upper in &uppers {
            let mut weight = alone[lower] * alone[upper] * filling[upper - lower];
            for (reach, ways) in &joint {
                weight *= ways[usize::from(reach[lower] + reach[upper])];
            }
            weights[upper] += weight;
            sum += weight;
        }
        weights[lower] = sum;
    }
    weights
}

/// 1 for each bound that agrees with the one shown, and 0 for the rest.
fn allowed_bounds(view: &View) -> ByNumber {
    let mut allowed = [1.0; NUMBERS];
    if let Some((bound, value)) = view.bound {
        match bound {
            Bound::Lower => allowed[..MIDDLE].fill(0.0),
            Bound::Upper => allowed[MIDDLE..].fill(0.0),
        }
        allowed[slot(value)] = 1.0;
    }
    allowed
}

/// `powi` may round differently from one platform to the next.
fn power(mut base: f64, mut exponent: usize) -> f64 {
    let mut product = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            product *= base;
        }
        base *= base;
        exponent /= 2;
    }
    product
}
