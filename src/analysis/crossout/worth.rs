//! What each guess is worth to the coach.

use super::group::Group;
use super::{ByNumber, Chances, NUMBERS};
use crate::rules::crossout::{Clues, View};

/// A score for each number; only their ratios mean anything.
pub fn worths(view: &View, chances: &Chances) -> ByNumber {
    if view.clues == Clues::None {
        return chances.0;
    }
    let mut groups = Group::all(view);
    groups.retain(Group::is_live);
    let mut ease = vec![0.0; view.cells.len()];
    for group in &groups {
        let chances = &chances.0[group.slots()];
        let peak = chances.iter().fold(0.0, |peak: f64, at| peak.max(*at));
        for (ease, cell) in ease.iter_mut().zip(&view.cells) {
            if *cell == group.cell {
                *ease = peak / chances.iter().sum::<f64>();
            }
        }
    }
    let side = view.size.side();
    let mut worths = [0.0; NUMBERS];
    for group in &groups {
        let mut promise = 0.0;
        for at in (0..ease.len()).filter(|&at| view.cells[at] == group.cell) {
            promise += ease[at] * routes(&ease, side, 1 << (at / side), 1 << (at % side));
        }
        let total: f64 = chances.0[group.slots()].iter().sum();
        let mut below = 0.0;
        for at in group.slots() {
            let here = chances.0[at] / total;
            let above = 1.0 - below - here;
            worths[at] = promise * (1.0 - below * below - above * above);
            below += here;
        }
    }
    worths
}

/// The summed ease of all the ways to clear what lies outside these rows and columns.
fn routes(ease: &[f64], side: usize, rows: u8, columns: u8) -> f64 {
    let (mut sum, mut row_in_hand) = (0.0, None);
    for (at, &cell) in ease.iter().enumerate() {
        let (row, column) = (1 << (at / side), 1 << (at % side));
        if cell > 0.0 && rows & row == 0 && columns & column == 0 {
            if *row_in_hand.get_or_insert(row) != row {
                break;
            }
            sum += cell * routes(ease, side, rows | row, columns | column);
        }
    }
    if row_in_hand.is_some() { sum } else { 1.0 }
}
