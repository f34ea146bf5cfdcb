//! A class's marks: pupils by boards.

use std::cmp::Ordering;

use super::sorting::Column;
use crate::play::result::Score;
use crate::record::{BoardPlan, PupilId};
use crate::rules::Country;
use crate::rules::crossout::Outcome;
use crate::rules::place_match::mystery::Finding;

/// A board of Place Match that took more than this many times par is a struggle.
const NEAR_PAR: f64 = 1.25;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub boards: Vec<BoardPlan>,
    pub rows: Vec<Row>,
}

/// One hand-in.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub id: String,
    pub name: String,
    pub pupil: PupilId,
    /// Whether a different hand-in has the same name.
    pub has_namesake: bool,
    /// One for each board.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    NotBegun,
    UnderWay,
    Done(Done),
}

/// What the table needs of a board's `GameResult`, and of its review.
#[derive(Clone, Debug, PartialEq)]
pub struct Done {
    pub score: Score,
    pub findings: Vec<Finding>,
    /// Whether a mystery was still waiting for its name.
    pub awaits_name: bool,
    pub coached: bool,
    /// `None` for a board that was left with no guess.
    pub skill: Option<u8>,
    pub par: Option<f64>,
    /// A deck's countries whose pair had been seen, and was passed over.
    pub missed: Vec<Country>,
}

impl Mark {
    pub fn done(&self) -> Option<&Done> {
        match self {
            Self::Done(done) => Some(done),
            Self::NotBegun | Self::UnderWay => None,
        }
    }

    /// The same, unless a mystery was still waiting for its name.
    pub fn finished(&self) -> Option<&Done> {
        self.done().filter(|done| !done.awaits_name)
    }
}

impl Done {
    /// A mystery goes well if it is named, any other Place Match if it is near par, and Crossout
    /// if it is cleared.
    pub fn went_well(&self) -> bool {
        match self.score {
            _ if self.awaits_name => false,
            _ if !self.findings.is_empty() => self.findings.iter().all(|one| one.is_named),
            Score::Turns(turns) => self.par.is_none_or(|par| turns as f64 <= par * NEAR_PAR),
            Score::Points { end, .. } => end == Some(Outcome::Won),
            Score::Contest { .. } => true,
        }
    }

    /// The less, the better.
    fn rank(&self) -> [i64; 3] {
        let named = self.findings.iter().filter(|one| one.is_named);
        let clues: usize = named.clone().map(|one| one.clues).sum();
        match self.score {
            Score::Turns(turns) => [-(named.count() as i64), clues as i64, turns as i64],
            Score::Points { points, .. } => [(!self.went_well()).into(), -i64::from(points), 0],
            Score::Contest { .. } => [0; 3],
        }
    }
}

impl Row {
    /// What its review's address calls it: its id, and its pupil's, which outlasts their next hand-in.
    pub fn handle(&self) -> String {
        format!("{}-{}", self.id, self.pupil)
    }

    /// What tells it from the other rows. Unless it has a namesake, that too outlasts the next hand-in.
    pub fn key(&self) -> String {
        if self.has_namesake {
            self.id.clone()
        } else {
            self.pupil.to_string()
        }
    }

    /// The mean over its finished boards.
    pub fn skill(&self) -> Option<u8> {
        mean_skill(&mut self.marks.iter())
    }

    /// The less, the better; `None` where there is nothing to compare.
    fn rank(&self, column: Column) -> Option<[i64; 3]> {
        match column {
            Column::Name => None,
            Column::Board(index) => self.marks.get(index)?.done().map(Done::rank),
            Column::Skill => self.skill().map(|skill| [-i64::from(skill), 0, 0]),
        }
    }
}

impl Sheet {
    /// The rows by name, or with the best first. Those with no mark in the column are always last.
    pub fn sorted(
        &self,
        column: Column,
        is_reversed: bool,
        by_name: &dyn Fn(&str, &str) -> Ordering,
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

pub(super) fn mean_skill(marks: &mut dyn Iterator<Item = &Mark>) -> Option<u8> {
    let skills = marks.filter_map(|mark| mark.finished()?.skill);
    let (sum, count) = skills.fold((0, 0), |(sum, count), skill| {
        (sum + usize::from(skill), count + 1)
    });
    Some((sum + count / 2).checked_div(count)? as u8)
}
