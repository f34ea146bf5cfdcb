//! Why the coach would have guessed otherwise.

use super::coach::Advice;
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
    /// Next to nothing: the player's was about as good.
    Slight,
    /// It was certain to clear the board.
    Wins,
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
    /// Any hit in this range, which is its own, would have cleared all the cells of the player's.
    Sweeps(Range),
    /// Its range, which is this one, has more cells than the player's.
    Shared(Range, usize),
    /// Its range, which is this one, is narrower than the player's.
    Narrower(Range),
    /// Its range, which is this one, goes better with the hits that the other rows and columns need.
    Route(Range),
}

impl Difference {
    pub(super) fn of(view: &View, advice: &Advice, number: u16) -> Self {
        let best = advice.best;
        let chance = advice.chances.at(best);
        if best == number {
            Self::Same
        } else if advice.quality(number) >= AS_GOOD {
            Self::Slight
        } else if view.wins_for_certain(best) && !view.wins_for_certain(number) {
            Self::Wins
        } else if chance == 1.0 && advice.chances.at(number) < 1.0 {
            Self::Certain
        } else if advice.is_by_chance {
            Self::Likelier(chance)
        } else {
            Self::between_ranges(view, best, number)
        }
    }

    fn between_ranges(view: &View, best: u16, number: u16) -> Self {
        let [range, own] = [best, number].map(|guess| view.range_with(guess).unwrap_or(Range::ALL));
        let [cells, own_cells] = [best, number].map(|guess| view.holders(guess).count());
        let off = |guess: u16, of: Range| (2 * guess).abs_diff(of.low + of.high);
        let is_nearer_middle = |of| off(best, of) < off(number, of);
        if range == own && is_nearer_middle(range) {
            Self::Middle(range)
        } else if range == own && is_nearer_middle(Range::ALL) {
            Self::Inward
        } else if range == own {
            Self::Evener(range)
        } else if view.holders(number).all(|at| view.any_hit_clears(best, at)) {
            Self::Sweeps(range)
        } else if cells > own_cells {
            Self::Shared(range, cells)
        } else if range.width() < own.width() {
            Self::Narrower(range)
        } else {
            Self::Route(range)
        }
    }
}
