//! What a class found hardest.

use std::cmp::Reverse;

use super::sheet::mean_skill;
use super::{Mark, Sheet};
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
    /// Both of its cards had been seen, and the pair was passed over.
    MissedPair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HardCountry {
    pub country: Country,
    pub difficulty: Difficulty,
    /// The pupils who had that difficulty, of those who finished its board.
    pub pupils: usize,
    pub of: usize,
}

impl Sheet {
    /// The countries that troubled the most pupils, each once. By share, a late board that one
    /// pupil reached would come before all that the class met.
    pub fn hardest_countries(&self) -> Vec<HardCountry> {
        let mut all = Vec::new();
        for (index, board) in self.boards.iter().enumerate() {
            for &country in &board.chosen {
                all.extend(self.difficulties(index, country));
            }
        }
        all.retain(|hard| hard.pupils > 0);
        let rank = |hard: &&HardCountry| (Reverse(hard.pupils), hard.of, hard.difficulty);
        let mut hardest = Vec::new();
        while hardest.len() < MOST_COUNTRIES
            && let Some(&next) = all.iter().min_by_key(rank)
        {
            all.retain(|hard| hard.country != next.country);
            hardest.push(next);
        }
        hardest
    }

    /// The indices of the boards with the lowest mean skill, and that skill. The easiest board is
    /// never among them.
    pub fn hardest_boards(&self) -> Vec<(usize, u8)> {
        let skill = |index: usize| {
            let mut marks = self.rows.iter().map(|row| &row.marks[index]);
            let finished = marks.clone().filter_map(Mark::finished).count();
            Some((index, mean_skill(&mut marks)?)).filter(|_| finished * QUORUM >= self.rows.len())
        };
        let mut all = Vec::from_iter((0..self.boards.len()).filter_map(skill));
        let best = all.iter().map(|(_, skill)| *skill).max();
        all.retain(|(_, skill)| Some(*skill) != best);
        let mut hardest = Vec::new();
        while hardest.len() < MOST_BOARDS
            && let Some(&next) = all.iter().min_by_key(|(_, skill)| *skill)
        {
            all.retain(|board| *board != next);
            hardest.push(next);
        }
        hardest
    }

    fn difficulties(&self, board: usize, country: Country) -> [HardCountry; 3] {
        let (mut not_named, mut needed_clues, mut missed, mut of) = (0, 0, 0, 0);
        let marks = self.rows.iter().map(|row| &row.marks[board]);
        for done in marks.filter_map(Mark::finished) {
            of += 1;
            missed += usize::from(done.missed.contains(&country));
            for finding in done.findings.iter().filter(|one| one.country == country) {
                not_named += usize::from(!finding.is_named);
                needed_clues += usize::from(finding.is_named && finding.clues > 0);
            }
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
