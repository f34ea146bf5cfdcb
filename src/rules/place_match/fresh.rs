//! Deals that are fit to put before a class.

use super::{Deal, DealError, Face, Topic};
use crate::rules::unfit::{Lists, spells_unfit_word};
use crate::rules::{Dice, Letter, Place};

impl Deal {
    /// Like [`Deal::random`], but dealt again while a row or a column, read forwards, would spell
    /// a slur or an obscenity.
    pub fn fresh(topics: Vec<Topic>, dice: &mut Dice) -> Result<Self, DealError> {
        Self::avoiding(Lists::All, &topics, dice)
    }

    /// Like [`Deal::fresh`], but the same whatever languages are added.
    pub(crate) fn lasting(topics: Vec<Topic>, dice: &mut Dice) -> Result<Self, DealError> {
        Self::avoiding(Lists::FirstFive, &topics, dice)
    }

    /// A one-country deal with its pairs where they are, and this place's letters on them.
    pub(crate) fn with_letters_of(&self, place: &Place) -> Self {
        let mut ways = self.ways_to_letter(place).into_iter();
        let fit = ways.find(|deal| deal == self || !is_unfit(deal, Lists::All));
        fit.unwrap_or_else(|| self.clone())
    }

    /// Every deal that [`Deal::with_letters_of`] might give, whatever words are unfit.
    pub(crate) fn ways_to_letter(&self, place: &Place) -> Vec<Self> {
        const ORDERS: [[usize; 3]; 6] = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let (old, new) = (self.letters(), place.letters());
        if old == new {
            return vec![self.clone()];
        }
        let lettered = |order: [usize; 3]| {
            let mut faces = vec![Face::Empty; self.faces().len()];
            // Two pairs may have one letter, so each takes the first two cards that are still free.
            for pair in [0, 0, 1, 1, 2, 2] {
                let is_free = |at: &usize| {
                    self.faces()[*at] == Face::Letter(old[pair]) && faces[*at] == Face::Empty
                };
                let at = (0..faces.len()).find(is_free)?;
                faces[at] = Face::Letter(new[order[pair]]);
            }
            let topic = Topic {
                place: place.clone(),
                ..self.topics()[0]
            };
            Self::new(vec![topic], faces).ok()
        };
        ORDERS.into_iter().filter_map(lettered).collect()
    }

    fn avoiding(lists: Lists, topics: &[Topic], dice: &mut Dice) -> Result<Self, DealError> {
        loop {
            let deal = Self::random(topics.into(), dice)?;
            if !is_unfit(&deal, lists) {
                return Ok(deal);
            }
        }
    }
}

fn is_unfit(deal: &Deal, lists: Lists) -> bool {
    let (faces, side) = (deal.faces(), deal.size().side());
    let letters: Vec<Option<Letter>> = faces.iter().map(letter).collect();
    let rows = letters.chunks(side).map(<[_]>::to_vec);
    let columns = (0..side).map(|at| letters[at..].iter().step_by(side).copied().collect());
    rows.chain(columns).any(|line| {
        let mut runs = line.split(Option::is_none);
        runs.any(|run| spells_unfit_word(&run.iter().flatten().copied().collect::<Vec<_>>(), lists))
    })
}

fn letter(face: &Face) -> Option<Letter> {
    match face {
        Face::Letter(letter) => Some(*letter),
        _ => None,
    }
}
