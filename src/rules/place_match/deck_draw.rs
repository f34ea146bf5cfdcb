//! Choosing the countries of a deck's board.

use super::{Deal, Deck, DeckError, Size};
use crate::rules::{Continent, Country, Dice};

impl Deck {
    /// Whether a continent, or else the world, has enough countries for a board of this size.
    pub fn can_fill(self, size: Size, continent: Option<Continent>) -> bool {
        self.unalike(&self.pool(continent), Self::pairs(size), &[])
            .is_some()
    }

    /// Deals members of the United Nations, of one continent or else the world, of which no two
    /// show flags that look alike.
    pub fn deal(
        self,
        size: Size,
        continent: Option<Continent>,
        dice: &mut Dice,
    ) -> Result<Deal, DeckError> {
        self.deal_around(&[], size, continent, |_| true, dice)
    }

    /// Like [`Deck::deal`], with some countries chosen, which are not checked against the facts. Of
    /// the others, as many are favoured as come to hand.
    pub(crate) fn deal_around(
        self,
        chosen: &[Country],
        size: Size,
        continent: Option<Continent>,
        is_favoured: impl Fn(Country) -> bool,
        dice: &mut Dice,
    ) -> Result<Deal, DeckError> {
        let pool = self.pool(continent);
        let shuffled = dice.draw(pool.len(), pool.len()).into_iter();
        let (favoured, others): (Vec<_>, Vec<_>) = shuffled
            .map(|index| pool[index])
            .filter(|country| !chosen.contains(country))
            .partition(|country| is_favoured(*country));
        let countries = self.unalike(&[favoured, others].concat(), Self::pairs(size), chosen);
        self.shuffle(&countries.ok_or(DeckError::TooFewCountries)?, dice)
    }

    pub(crate) fn pool(self, continent: Option<Continent>) -> Vec<Country> {
        let members = Country::members(continent);
        members.filter(|one| self.check(&[*one]).is_ok()).collect()
    }

    /// `chosen`, made up to `count` with the earliest candidates that leave no two flags alike.
    ///
    /// It goes back on a choice only in a continent that has barely enough countries.
    fn unalike(
        self,
        candidates: &[Country],
        count: usize,
        chosen: &[Country],
    ) -> Option<Vec<Country>> {
        if chosen.len() == count {
            return Some(chosen.to_vec());
        }
        let spare = candidates
            .len()
            .checked_sub(count.checked_sub(chosen.len())?)?;
        (0..=spare)
            .filter(|&at| !chosen.iter().any(|one| self.confuses(*one, candidates[at])))
            .find_map(|at| {
                self.unalike(
                    &candidates[at + 1..],
                    count,
                    &[chosen, &[candidates[at]]].concat(),
                )
            })
    }
}
