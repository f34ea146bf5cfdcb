//! What each guess is worth to the coach under Arrows.
//!
//! A board takes a hit in each row and column, a *route*, and a guess is wasted if it narrows cells
//! that the route never uses. So the coach halves the range that the easy routes pass through most,
//! until it can search the rest of the game. The padding and the power were fitted by simulation.

use super::group::Group;
use super::routes::{self, Target};
use super::{ByNumber, Chances, NUMBERS, ROUNDING, endgame, slot};
use crate::rules::crossout::{Stakes, View};

/// Even a narrow range takes a guess or two, as if each cell added this much to its width.
const PADDING: f64 = 3.0;
/// Gives an ease of 1 to a cell whose hit just pays for its misses, so that routes with more hits
/// and with fewer can be compared.
const EASE: f64 = 20.0;

/// A score for each number; only their ratios mean anything.
pub fn worths(view: &View, chances: &Chances) -> ByNumber {
    let mut worths = by_routes(view, chances);
    let Some(gains) = endgame::gains(view, chances) else {
        // Beside a certain win, a likely miss is worth no more than its chance of paying for itself.
        if let Some(win) = view.certain_win() {
            let (winning, even) = (worths[slot(win)], break_even(view));
            let guesses = worths.iter_mut().zip(chances.0);
            for (worth, chance) in guesses.filter(|(_, chance)| *chance < even) {
                *worth = worth.min(winning * chance / even);
            }
        }
        return worths;
    };
    let best = gains.iter().map(|(_, gain)| *gain).fold(f64::MIN, f64::max);
    let most = worths.iter().copied().fold(0.0, f64::max);
    for (number, gain) in gains {
        // A guess that gives away as much as a miss costs is worth nothing.
        let worth = 1.0 - (best - gain) / f64::from(view.stakes().miss);
        // Among equals, the likeliest hit comes first, and then the routes' choice.
        let preference = 1e-6 * chances.at(number) + 1e-9 * worths[slot(number)] / most;
        worths[slot(number)] = worth.max(0.0) + preference;
    }
    worths
}

/// The least chance at which a guess pays for itself.
pub fn break_even(view: &View) -> f64 {
    let Stakes { hit, miss } = view.stakes();
    f64::from(miss) / f64::from(hit + miss) - ROUNDING
}

fn by_routes(view: &View, chances: &Chances) -> ByNumber {
    let mut groups = Group::all(view);
    groups.retain(Group::is_live);
    let (mut targets, mut crowding) = (Vec::new(), Vec::new());
    for group in &groups {
        let (cells, width) = (group.count as f64, spread(&chances.0[group.slots()]));
        let padded = width + PADDING * cells;
        let ease = EASE * cells / (padded * padded.sqrt());
        let positions = group.positions(view);
        targets.push(Target::new(view.size, positions, ease, 1.0 / width));
        // Cells that crowd a range will be hit soon anyway, and each adds less than the last.
        crowding.push((width / (padded - PADDING)).sqrt());
    }
    let mut worths = [0.0; NUMBERS];
    let traffic = routes::traffic(view.size, &targets);
    for ((group, traffic), crowding) in groups.iter().zip(traffic).zip(crowding) {
        let slots = group.slots();
        rate_cuts(
            &chances.0[slots.clone()],
            traffic * crowding,
            &mut worths[slots],
        );
    }
    worths
}

/// A range's width, less the part that the bounds have probably cut off: one over the chance that
/// two draws from it agree.
fn spread(chances: &[f64]) -> f64 {
    let (mut sum, mut squares) = (0.0, 0.0);
    for chance in chances {
        sum += chance;
        squares += chance * chance;
    }
    sum * sum / squares
}

/// Gives the best cut of a range its whole `worth`, and the others less the more lopsided they are.
fn rate_cuts(chances: &[f64], worth: f64, cuts: &mut [f64]) {
    let total: f64 = chances.iter().sum();
    let (mut below, mut best) = (0.0, 0.0);
    for (cut, chance) in cuts.iter_mut().zip(chances) {
        let above = total - below - chance;
        // The part of the range that this guess rules out for a cell, on average.
        *cut = total * total - below * below - above * above;
        best = cut.max(best);
        below += chance;
    }
    for cut in cuts {
        *cut *= worth / best;
    }
}
