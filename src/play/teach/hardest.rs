//! What a class found hardest.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Done, MarkSheet};
use crate::play::result::Score;
use crate::rules::Country;

const MOST_COUNTRIES: usize = 5;
const MOST_BOARDS: usize = 2;
/// A board speaks for the class once one pupil in this many has finished it.
const QUORUM: usize = 3;

/// What went wrong with a country, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    NotNamed,
    NeededClues,
    /// One of its cards was turned, but not its partner, which had been seen.
    MissedPair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HardCountry {
    pub country: Country,
    pub difficulty: Difficulty,
    /// The pupils who had that difficulty, of those who got as far.
    pub pupils: usize,
    pub of: usize,
}

/// A board's index, and what speaks against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HardBoard {
    /// It did not go well for so many pupils, of those who finished it.
    Troubled {
        index: usize,
        pupils: usize,
        of: usize,
    },
    /// Of the boards of Crossout, it gave the fewest points on average.
    FewestPoints { index: usize, mean: i32 },
}

impl MarkSheet {
    /// The countries that troubled the most pupils, each once. By share, a late board that one
    /// pupil reached would come before all that the class met.
    pub fn hardest_countries(&self) -> Vec<HardCountry> {
        let mut all = Vec::new();
        for (index, board) in self.boards.iter().enumerate() {
            for &country in &board.chosen {
                all.extend(self.difficulties(index, country));
            }
        }
        all.sort_by_key(|hard| (Reverse(hard.pupils), hard.of, hard.difficulty));
        let mut listed = BTreeSet::new();
        all.retain(|hard| hard.pupils > 0 && listed.insert(hard.country.code()));
        all.truncate(MOST_COUNTRIES);
        all
    }

    /// The boards that troubled the most pupils, or else the one that gave the fewest points. A
    /// mystery's trouble is told by its country.
    pub fn hardest_boards(&self) -> Vec<HardBoard> {
        let mut troubled = Vec::from_iter(self.boards_of_the_class().filter_map(|index| {
            let is_trouble = |done: &&Done| !done.went_well && done.findings.is_empty();
            let pupils = self.finished(index).filter(is_trouble).count();
            (pupils > 0).then(|| (index, pupils, self.finished(index).count()))
        }));
        if troubled.is_empty() {
            return Vec::from_iter(self.fewest_points());
        }
        troubled.sort_by_key(|&(_, pupils, of)| (Reverse(pupils), of));
        let hardest = troubled.into_iter().take(MOST_BOARDS);
        let board = |(index, pupils, of)| HardBoard::Troubled { index, pupils, of };
        hardest.map(board).collect()
    }

    /// `None` unless another board gave more.
    fn fewest_points(&self) -> Option<HardBoard> {
        let points = |done: &Done| match done.score {
            Score::Points { points, .. } => Some(f64::from(points)),
            Score::Turns(_) | Score::Contest { .. } => None,
        };
        let means = Vec::from_iter(self.boards_of_the_class().filter_map(|index| {
            let sum = self.finished(index).map(points).sum::<Option<f64>>()?;
            let mean = sum / self.finished(index).count() as f64;
            Some((mean.round() as i32, index))
        }));
        let &(mean, index) = means.iter().min()?;
        let is_lowest = means.iter().any(|(other, _)| *other > mean);
        is_lowest.then_some(HardBoard::FewestPoints { index, mean })
    }

    fn boards_of_the_class(&self) -> impl Iterator<Item = usize> {
        let least = self.rows.len().div_ceil(QUORUM).max(1);
        (0..self.boards.len()).filter(move |index| self.finished(*index).count() >= least)
    }

    fn finished(&self, board: usize) -> impl Iterator<Item = &Done> {
        (self.rows.iter()).filter_map(move |row| row.marks[board].finished())
    }

    fn difficulties(&self, board: usize, country: Country) -> [HardCountry; 3] {
        let (mut not_named, mut needed_clues, mut missed, mut of) = (0, 0, 0, 0);
        for done in self.rows.iter().filter_map(|row| row.marks[board].scored()) {
            // Time may have been called after one mystery of a board, and before the next.
            match done.findings.iter().find(|one| one.country == country) {
                None if done.awaits_name => continue,
                None => missed += usize::from(done.missed.contains(&country)),
                Some(finding) => {
                    not_named += usize::from(!finding.is_named);
                    needed_clues += usize::from(finding.is_named && finding.clues > 0);
                }
            }
            of += 1;
        }
        let counts = [
            (Difficulty::NotNamed, not_named),
            (Difficulty::NeededClues, needed_clues),
            (Difficulty::MissedPair, missed),
        ];
        counts.map(|(difficulty, pupils)| HardCountry {
            country,
            difficulty,
            pupils,
            of,
        })
    }
}
