use super::worth::worths;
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
    /// No number is likelier. Under Arrows, given only where no two cells share its range.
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
    worths: ByNumber,
}

impl Advice {
    pub fn on(view: &View) -> Option<Self> {
        if view.outcome.is_some() {
            return None;
        }
        let chances = Chances::of(view);
        let worths = worths(view, &chances);
        Some(Self {
            best: greatest(&worths),
            chances,
            worths,
        })
    }

    /// A guess's worth as a share of the best one's.
    pub fn quality(&self, number: u16) -> f64 {
        self.worths[slot(number)] / self.worths[slot(self.best)]
    }

    fn reason(&self, view: &View) -> Reason {
        let chance = self.chances.at(self.best);
        if chance == 1.0 {
            return Reason::Certain;
        }
        if !view.clues.narrow() {
            return Reason::Likeliest;
        }
        let (mut cells, mut range, mut finishes) = (0, Range::ALL, true);
        for (at, cell) in view.cells.iter().enumerate() {
            if let Some(holder) = cell.live().filter(|range| range.contains(self.best)) {
                cells += 1;
                range = holder;
                let mut others = view.cells.iter().enumerate();
                finishes &= others
                    .all(|(other, cell)| cell.live().is_none() || view.size.in_line(at, other));
            }
        }
        if finishes {
            Reason::Finishes
        } else if cells == 1 && chance == self.chances.at(greatest(&self.chances.0)) {
            Reason::Likeliest
        } else {
            Reason::Splits { cells, range }
        }
    }
}

/// The lowest of the numbers with the greatest value.
fn greatest(values: &ByNumber) -> u16 {
    let mut best = 0;
    for (at, value) in values.iter().enumerate() {
        if *value > values[best] {
            best = at;
        }
    }
    Range::ALL.low + best as u16
}
