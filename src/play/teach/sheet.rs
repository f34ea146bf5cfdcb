//! A class's marks: pupils by boards.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::mark::{Done, Mark};
use super::page::Handle;
use super::sorting::Column;
use crate::record::{BoardPlan, HandInId, PupilId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkSheet {
    pub boards: Vec<BoardPlan>,
    pub rows: Vec<Row>,
}

/// One hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub handle: Handle,
    pub name: String,
    /// Whether a different hand-in has the same name.
    pub has_namesake: bool,
    /// One for each board.
    pub marks: Vec<Mark>,
}

impl Row {
    /// What tells it from the other rows. Unless it has a namesake, that outlasts the next hand-in.
    pub fn key(&self) -> (PupilId, Option<HandInId>) {
        let Handle { hand_in, pupil } = self.handle;
        (pupil, self.has_namesake.then_some(hand_in))
    }

    pub fn finished(&self) -> impl Iterator<Item = &Done> {
        self.marks.iter().filter_map(Mark::finished)
    }

    /// The less, the better; `None` where there is nothing to compare.
    fn rank(&self, column: Column) -> Option<[i64; 3]> {
        match column {
            Column::Name => None,
            Column::Board(index) => self.marks.get(index)?.ended().map(Done::rank),
            Column::Finished => {
                let went_well = self.finished().filter(|done| done.went_well).count();
                Some([-(self.finished().count() as i64), -(went_well as i64), 0])
            }
        }
    }
}

impl MarkSheet {
    pub(super) fn new(boards: Vec<BoardPlan>, mut rows: Vec<Row>) -> Self {
        let mut counts: BTreeMap<PupilId, usize> = BTreeMap::new();
        for row in &rows {
            *counts.entry(row.handle.pupil).or_default() += 1;
        }
        for row in &mut rows {
            row.has_namesake = counts[&row.handle.pupil] > 1;
        }
        Self { boards, rows }
    }

    /// The rows by name, or with the best first. Those with no mark in the column are always last.
    pub fn sorted(
        &self,
        column: Column,
        is_reversed: bool,
        by_name: impl Fn(&str, &str) -> Ordering,
    ) -> Vec<&Row> {
        let turned = |order: Ordering| if is_reversed { order.reverse() } else { order };
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by(|one, other| {
            let names = || by_name(&one.name, &other.name);
            match (one.rank(column), other.rank(column)) {
                _ if column == Column::Name => turned(names()),
                (Some(one), Some(other)) => turned(one.cmp(&other)).then_with(names),
                (one, other) => one.is_none().cmp(&other.is_none()).then_with(names),
            }
        });
        rows
    }
}
