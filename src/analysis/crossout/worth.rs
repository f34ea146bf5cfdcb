//! What each guess is worth to the coach.
//!
//! Under Classic rules that is its chance. Under Arrows a board takes one hit in each row and
//! column, a *route*, and a guess is wasted if it narrows cells that the route never uses. So the
//! coach halves the range that the easy routes pass through most. The constants were fitted by
//! simulation.

use super::group::Group;
use super::{ByNumber, Chances, NUMBERS};
use crate::rules::crossout::View;

/// Even a narrow range takes a guess or two, as if each cell added this much to its width.
const PADDING: f64 = 3.0;
const LONGEST_SIDE: usize = 6;

/// A score for each number; only their ratios mean anything.
pub fn worths(view: &View, chances: &Chances) -> ByNumber {
    if !view.clues.narrow() {
        return chances.0;
    }
    let mut groups = Group::all(view);
    groups.retain(Group::is_live);
    let mut worths = [0.0; NUMBERS];
    let mut routes = Routes::over(view);
    let mut crowding = Vec::new();
    for group in &groups {
        let (cells, width) = (group.count as f64, spread(&chances.0[group.slots()]));
        let padded = width + PADDING * cells;
        for at in group.positions(view) {
            routes.set_ease(at, cells / (padded * padded.sqrt()));
        }
        // Cells that crowd a range will be hit soon anyway, and each adds less than the last.
        crowding.push((width / (padded - PADDING)).sqrt());
    }
    for (group, crowding) in groups.iter().zip(crowding) {
        let traffic: f64 = group.positions(view).map(|at| routes.through(at)).sum();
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

/// The live cells, which always form a rectangle, laid with the short side as rows.
struct Routes {
    /// Each cell's row and column in the rectangle; nonsense for a cell that is not live.
    spots: Vec<(usize, usize)>,
    rows: usize,
    columns: usize,
    ease: [[f64; LONGEST_SIDE]; LONGEST_SIDE],
}

impl Routes {
    fn over(view: &View) -> Self {
        let (size, mut rows, mut columns) = (view.size, 0_u32, 0_u32);
        for (at, cell) in view.cells.iter().enumerate() {
            if cell.live().is_some() {
                rows |= 1 << size.row(at);
                columns |= 1 << size.column(at);
            }
        }
        let rank = |lines: u32, line: usize| (lines & ((1 << line) - 1)).count_ones() as usize;
        let (height, width) = (rank(rows, size.side()), rank(columns, size.side()));
        let mut spots = Vec::new();
        for at in 0..size.cells() {
            let (row, column) = (rank(rows, size.row(at)), rank(columns, size.column(at)));
            spots.push(if height > width {
                (column, row)
            } else {
                (row, column)
            });
        }
        Self {
            spots,
            rows: height.min(width),
            columns: height.max(width),
            ease: [[0.0; LONGEST_SIDE]; LONGEST_SIDE],
        }
    }

    fn set_ease(&mut self, cell: usize, ease: f64) {
        let (row, column) = self.spots[cell];
        self.ease[row][column] = ease;
    }

    /// The sum, over the routes through a cell, of the product of their cells' ease.
    fn through(&self, cell: usize) -> f64 {
        let (row, column) = self.spots[cell];
        self.ease[row][column] * self.onward(0, row, 1 << column)
    }

    fn onward(&self, row: usize, row_done: usize, columns_done: u32) -> f64 {
        let row = row + usize::from(row == row_done);
        if row == self.rows {
            return 1.0;
        }
        let mut sum = 0.0;
        for column in 0..self.columns {
            if columns_done & 1 << column == 0 {
                let rest = self.onward(row + 1, row_done, columns_done | 1 << column);
                sum += self.ease[row][column] * rest;
            }
        }
        sum
    }
}
