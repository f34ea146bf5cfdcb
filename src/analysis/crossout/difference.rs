//! Why the coach would have guessed otherwise.

use super::coach::Advice;
use super::{Chances, ROUNDING};
use crate::rules::crossout::{Range, View};

/// A guess with this share of the worth of the coach's is as good, for all that a heuristic knows.
const AS_GOOD: f64 = 0.95;

/// What speaks for the coach's guess against the player's. Where several do, the first listed is
/// given.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Difference {
    /// Nothing: they are the same number.
    Same,
    /// It was certain to clear the board, and the player's was not.
    Wins,
    /// Next to nothing: the player's was about as good.
    Slight,
    /// The player's was certain to clear the board, and it would have made another hit first.
    MoreHits,
    /// It was certain to hit, and the player's was not.
    Certain,
    /// Where only a hit counts: it had this greater chance of one.
    Likelier(f64),
    /// It is nearer the middle of the range that has them both.
    Middle(Range),
    /// It is nearer 200 in the range that has them both, whose far end a hidden bound may cut off.
    Inward,
    /// It splits the chances more evenly in the range that has them both.
    Evener(Range),
    /// The player's range would have done as well, with this number.
    OwnRange(u16),
    /// Its range, which is this one, has more cells for its width than the player's, and any hit
    /// there would have cleared all of the player's.
    Sweeps(Range),
    /// Its range, which is this one, has more cells than the player's.
    Shared(Range, usize),
    /// Its range, which is this one, is narrower than the player's by a fifth or more.
    Narrower(Range),
    /// Its range, which is this one, goes better with the hits that the other rows and columns need.
    Route(Range),
    /// None of those, but a search of the endgame finds that it scores more on average.
    Scores,
}

impl Difference {
    pub(super) fn of(view: &View, advice: &Advice, number: u16) -> Self {
        let best = advice.best;
        let chance = advice.chances.at(best);
        if best == number {
            Self::Same
        } else if view.wins_for_certain(best) && !view.wins_for_certain(number) {
            Self::Wins
        } else if advice.quality(number) >= AS_GOOD {
            Self::Slight
        } else if view.wins_for_certain(number) {
            Self::MoreHits
        } else if chance == 1.0 && advice.chances.at(number) < 1.0 {
            Self::Certain
        } else if advice.is_by_chance {
            Self::Likelier(chance)
        } else if let Some(range) = view.range_with(best).filter(|range| range.contains(number)) {
            Self::within(range, &advice.chances, best, number)
        } else {
            Self::between_ranges(view, advice, number)
        }
    }

    fn within(range: Range, chances: &Chances, best: u16, number: u16) -> Self {
        let off_middle = |guess: u16, of: Range| (2 * guess).abs_diff(of.low + of.high);
        let is_nearer_middle = |of| off_middle(best, of) < off_middle(number, of);
        let tilt = |guess| (chances.sum(range.low, guess) - chances.sum(guess, range.high)).abs();
        if is_nearer_middle(range) {
            Self::Middle(range)
        } else if is_nearer_middle(Range::ALL) && chances.at(best) > chances.at(number) + ROUNDING {
            Self::Inward
        } else if tilt(best) + ROUNDING < tilt(number) {
            Self::Evener(range)
        } else {
            Self::Scores
        }
    }

    fn between_ranges(view: &View, advice: &Advice, number: u16) -> Self {
        let best = advice.best;
        let [range, own] = [best, number].map(|guess| view.range_with(guess).unwrap_or(Range::ALL));
        let [cells, own_cells] = [best, number].map(|guess| view.holders(guess).count());
        let is_denser = cells * own.width() > own_cells * range.width();
        let own_best = advice.best_in(own);
        if advice.quality(own_best) >= AS_GOOD {
            Self::OwnRange(own_best)
        } else if is_denser && view.holders(number).all(|at| view.any_hit_clears(best, at)) {
            Self::Sweeps(range)
        } else if cells > own_cells {
            Self::Shared(range, cells)
        } else if 5 * range.width() <= 4 * own.width() {
            Self::Narrower(range)
        } else {
            Self::Route(range)
        }
    }
}
