use super::worth::{break_even, worths};
use super::{ByNumber, Chances, slot};
use crate::rules::crossout::{Range, View};

/// The guess that the coach would make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// The number to guess.
    pub number: u16,
    /// Its chance of a hit, from 0 to 1.
    pub chance: f64,
    /// What speaks for it.
    pub reason: Reason,
}

/// Something true of the coach's guess. Where several are, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A cell can only be this number.
    Certain,
    /// Under Arrows: any hit with it would clear the board.
    Finishes,
    /// No number is likelier. Under Arrows, given only where no two cells share its range, or a
    /// miss would lose.
    Likeliest,
    /// Under Arrows: it cuts a range in two.
    Splits {
        /// How many live cells have that range: one or more.
        cells: usize,
        /// The range.
        range: Range,
    },
}

/// The coach's guess, unless the board is over. The coach never shows a bound.
pub fn hint(view: &View) -> Option<Hint> {
    let advice = Advice::on(view)?;
    Some(Hint {
        number: advice.best,
        chance: advice.chances.at(advice.best),
        reason: advice.reason(view),
    })
}

/// The coach's opinion of every guess.
pub(super) struct Advice {
    pub chances: Chances,
    pub best: u16,
    /// Whether only the chance of a hit counts: a miss would show nothing, or lose.
    pub is_by_chance: bool,
    worths: ByNumber,
}

impl Advice {
    pub fn on(view: &View) -> Option<Self> {
        if view.outcome.is_some() {
            return None;
        }
        let chances = Chances::of(view);
        let is_by_chance = !view.clues.narrow() || view.points < view.stakes().miss;
        let worths = if is_by_chance {
            chances.0
        } else {
            worths(view, &chances)
        };
        let best = greatest(&worths);
        // More hits earn more, so putting off a win can pay. A player would not trust a coach that
        // did so for a guess which does not pay by itself.
        let is_worth_waiting = !is_by_chance && chances.at(best) >= break_even(view);
        let win = view.certain_win().filter(|_| !is_worth_waiting);
        Some(Self {
            best: win.unwrap_or(best),
            chances,
            is_by_chance,
            worths,
        })
    }

    /// A guess's worth as a share of the coach's own, and at most 1.
    pub fn quality(&self, number: u16) -> f64 {
        (self.worths[slot(number)] / self.worths[slot(self.best)]).min(1.0)
    }

    /// The best guess within a range.
    pub fn best_in(&self, range: Range) -> u16 {
        range.low + first_greatest(&self.worths[slot(range.low)..=slot(range.high)])
    }

    /// The mean quality of all the numbers that count as a guess.
    pub fn quality_at_random(&self, view: &View) -> f64 {
        let numbers = Range::ALL.low..=Range::ALL.high;
        let guesses = numbers.filter(|number| view.check_guess(*number).is_ok());
        let (sum, count) = guesses.fold((0.0, 0.0), |(sum, count), number| {
            (sum + self.quality(number), count + 1.0)
        });
        sum / count
    }

    fn reason(&self, view: &View) -> Reason {
        let chance = self.chances.at(self.best);
        let cells = view.holders(self.best).count();
        let is_likeliest = chance == self.chances.at(greatest(&self.chances.0));
        if chance == 1.0 {
            Reason::Certain
        } else if view.clues.narrow() && view.any_hit_wins(self.best) {
            Reason::Finishes
        } else if self.is_by_chance || cells == 1 && is_likeliest {
            Reason::Likeliest
        } else {
            let range = view.range_with(self.best).unwrap_or(Range::ALL);
            Reason::Splits { cells, range }
        }
    }
}

/// The lowest of the numbers with the greatest value.
fn greatest(values: &ByNumber) -> u16 {
    Range::ALL.low + first_greatest(values)
}

fn first_greatest(values: &[f64]) -> u16 {
    let mut best = 0;
    for (at, value) in values.iter().enumerate() {
        if *value > values[best] {
            best = at;
        }
    }
    best as u16
}
