use super::{Bound, Cell, Clues, Deal, Guess, Outcome, Range, Refusal, STARTING_POINTS, View};

const RESET_COST: i32 = 1;

/// Something that the player does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Guess this number.
    Guess(u16),
    /// Show a bound, and play on for worse stakes.
    Show(Bound),
    /// Give the board up, for one point.
    Reset,
    /// End the run on this board.
    Leave,
}

/// A deal and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    deal: Deal,
    moves: Vec<Move>,
    view: View,
}

impl Board {
    /// A fresh board, with 100 points.
    pub fn new(deal: Deal, clues: Clues) -> Self {
        Self::with_points(deal, clues, STARTING_POINTS)
    }

    /// A fresh board, with the points that a run brings to it.
    #[doc(alias = "initialize")]
    pub fn with_points(deal: Deal, clues: Clues, points: i32) -> Self {
        let view = View::all_hidden(deal.size(), clues, points);
        Self {
            deal,
            moves: Vec::new(),
            view,
        }
    }

    /// What the player may see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The moves made, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What is hidden.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        if self.view.outcome.is_some() {
            return Err(Refusal::Over);
        }
        let outcome = match next {
            Move::Guess(number) => {
                self.try_number(number)?;
                self.view.all_cleared().then_some(Outcome::Won)
            }
            Move::Show(bound) => {
                self.show_bound(bound)?;
                None
            }
            Move::Reset => {
                self.view.points -= RESET_COST;
                Some(Outcome::Reset)
            }
            Move::Leave => Some(Outcome::Left),
        };
        self.view.outcome = if self.view.points < 0 {
            Some(Outcome::Lost)
        } else {
            outcome
        };
        self.view.revealed = self.view.outcome.map(|_| self.deal.clone());
        self.moves.push(next);
        Ok(())
    }

    #[doc(alias = "setdisplayLeft", alias = "setdisplayRight")]
    fn show_bound(&mut self, bound: Bound) -> Result<(), Refusal> {
        if let Some((shown, value)) = self.view.bound {
            return Err(Refusal::BoundShown(shown, value));
        }
        let Range { low, high } = self.deal.bounds();
        let (value, allowed) = match bound {
            Bound::Lower => (low, Range { low, ..Range::ALL }),
            Bound::Upper => (high, Range { high, ..Range::ALL }),
        };
        self.view.bound = Some((bound, value));
        self.narrow(|_| allowed);
        Ok(())
    }

    #[doc(alias = "guess")]
    fn try_number(&mut self, number: u16) -> Result<(), Refusal> {
        self.view.check_guess(number)?;
        // Every hit is found before any is cleared, or one would hide another in its line.
        let hits: Vec<usize> = (0..self.view.cells.len())
            .filter(|&at| self.view.cells[at].live().is_some() && self.deal.cells()[at] == number)
            .collect();
        for &hit in &hits {
            self.clear_lines(hit, number);
        }
        if self.view.clues.narrow() {
            self.narrow(|hidden| match hidden.cmp(&number) {
                std::cmp::Ordering::Less => Range {
                    high: number - 1,
                    ..Range::ALL
                },
                _ => Range {
                    low: number + 1,
                    ..Range::ALL
                },
            });
        }
        let stakes = self.view.stakes();
        let change = if hits.is_empty() {
            -stakes.miss
        } else {
            stakes.hit
        };
        self.view.points += change;
        let points = self.view.points;
        self.view.guesses.push(Guess {
            number,
            hits,
            change,
            points,
        });
        Ok(())
    }

    #[doc(alias = "eliminate")]
    fn clear_lines(&mut self, hit: usize, number: u16) {
        let (size, faced) = (self.view.size, self.view.guesses.len() + 1);
        for (at, cell) in self.view.cells.iter_mut().enumerate() {
            if let Some(range) = cell.live().filter(|_| size.in_line(at, hit)) {
                *cell = Cell::Cleared { range, faced };
            }
        }
        self.view.cells[hit] = Cell::Hit(number);
    }

    /// Cuts each live cell's range to what a clue allows, given the cell's hidden number.
    fn narrow(&mut self, clue: impl Fn(u16) -> Range) {
        for (cell, &hidden) in self.view.cells.iter_mut().zip(self.deal.cells()) {
            if let Cell::Live(range) = cell {
                let allowed = clue(hidden);
                *range = Range::new(range.low.max(allowed.low), range.high.min(allowed.high));
            }
        }
    }
}
