use super::{NUMBERS, slot};
use crate::rules::crossout::{Cell, Range, View};

/// Cells of which exactly the same is known.
pub struct Group {
    /// What is known of each.
    pub cell: Cell,
    /// Where their numbers lie.
    pub range: Range,
    /// How many there are.
    pub count: usize,
}

impl Group {
    /// Every group on the board. The ranges of the live ones never overlap.
    pub fn all(view: &View) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for &cell in &view.cells {
            let range = match cell {
                Cell::Live(range) | Cell::Cleared { range, .. } => range,
                Cell::Hit(number) => Range::new(number, number),
            };
            match groups.iter_mut().find(|group| group.cell == cell) {
                Some(group) => group.count += 1,
                None => groups.push(Self {
                    cell,
                    range,
                    count: 1,
                }),
            }
        }
        groups
    }

    pub fn is_live(&self) -> bool {
        self.cell.live().is_some()
    }

    /// Where these cells are on the board.
    pub fn positions(&self, view: &View) -> impl Iterator<Item = usize> {
        (0..view.cells.len()).filter(|&at| view.cells[at] == self.cell)
    }

    /// The slots of the numbers in the range.
    pub fn slots(&self) -> std::ops::Range<usize> {
        slot(self.range.low)..slot(self.range.high) + 1
    }

    /// Whether these cells can hold each number.
    pub fn candidates(&self, view: &View) -> [bool; NUMBERS] {
        let faced = match self.cell {
            Cell::Live(_) => view.guesses.len(),
            Cell::Cleared { faced, .. } => faced,
            Cell::Hit(_) => 0,
        };
        let mut candidates = [false; NUMBERS];
        candidates[self.slots()].fill(true);
        for guess in &view.guesses[..faced] {
            candidates[slot(guess.number)] = false;
        }
        candidates
    }
}
