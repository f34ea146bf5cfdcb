//! What a guess would do, as far as the ranges tell.

use super::{Range, View};

impl View {
    /// Each live cell's place, and its range.
    pub(crate) fn live_cells(&self) -> impl Iterator<Item = (usize, Range)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(at, cell)| Some((at, cell.live()?)))
    }

    /// The live range with this number in it. Different live ranges never overlap.
    pub(crate) fn range_with(&self, number: u16) -> Option<Range> {
        let mut ranges = self.live_cells().map(|(_, range)| range);
        ranges.find(|range| range.contains(number))
    }

    /// The live cells with this number in their range.
    pub(crate) fn holders(&self, number: u16) -> impl Iterator<Item = usize> {
        let cells = self.live_cells();
        cells.filter_map(move |(at, range)| range.contains(number).then_some(at))
    }

    /// Whether some cell can be nothing but this number.
    pub(crate) fn is_certain(&self, number: u16) -> bool {
        self.range_with(number) == Some(Range::new(number, number))
    }

    /// Whether a hit with this number would clear a cell, whichever cells it hit.
    pub(crate) fn any_hit_clears(&self, number: u16, at: usize) -> bool {
        let in_line = |holder| self.size.in_line(holder, at);
        if self.is_certain(number) {
            self.holders(number).any(in_line)
        } else {
            self.holders(number).all(in_line)
        }
    }

    /// Whether a hit with this number would clear the board, whichever cells it hit.
    pub(crate) fn any_hit_wins(&self, number: u16) -> bool {
        self.live_cells()
            .all(|(at, _)| self.any_hit_clears(number, at))
    }

    pub(crate) fn wins_for_certain(&self, number: u16) -> bool {
        self.is_certain(number) && self.any_hit_wins(number)
    }

    pub(crate) fn certain_win(&self) -> Option<u16> {
        let mut numbers = self.live_cells().map(|(_, range)| range.low);
        numbers.find(|number| self.wins_for_certain(*number))
    }
}
