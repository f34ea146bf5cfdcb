//! Choosing the countries of a board.

use super::{Deck, Side};
use crate::rules::place_match::Size;
use crate::rules::{Continent, Country, Dice};

impl Deck {
    /// Whether a continent, or else the world, has enough countries for a board of this size.
    pub fn can_fill(self, size: Size, continent: Option<Continent>) -> bool {
        unalike(&self.pool(continent), Self::pairs(size), &[]).is_some()
    }

    /// A board's countries: the chosen, and others at random, with as many that are `is_favoured` as
    /// come to hand.
    pub(super) fn draw(
        self,
        size: Size,
        continent: Option<Continent>,
        chosen: &[Country],
        is_favoured: impl Fn(Country) -> bool,
        dice: &mut Dice,
    ) -> Option<Vec<Country>> {
        let pool = self.pool(continent);
        let shuffled = dice.draw(pool.len(), pool.len()).into_iter();
        let (favoured, others): (Vec<_>, Vec<_>) = shuffled
            .map(|index| pool[index])
            .filter(|country| !chosen.contains(country))
            .partition(|country| is_favoured(*country));
        unalike(&[favoured, others].concat(), Self::pairs(size), chosen)
    }

    pub(crate) fn pool(self, continent: Option<Continent>) -> Vec<Country> {
        // Singapore and Singapore would teach nothing.
        let has_own_capital = |one: &Country| one.capital().is_some_and(|city| city != one.name());
        Country::all()
            .filter(|one| one.is_un_member())
            .filter(|one| continent.is_none() || one.continent() == continent)
            .filter(|one| !self.shows(Side::Capital) || has_own_capital(one))
            .collect()
    }
}

/// `chosen`, made up to `count` with the earliest candidates that leave no two flags alike.
///
/// It goes back on a choice only in a continent that has barely enough countries.
fn unalike(candidates: &[Country], count: usize, chosen: &[Country]) -> Option<Vec<Country>> {
    if chosen.len() == count {
        return Some(chosen.to_vec());
    }
    let spare = candidates
        .len()
        .checked_sub(count.checked_sub(chosen.len())?)?;
    (0..=spare)
        .filter(|&at| !chosen.iter().any(|one| one.looks_like(candidates[at])))
        .find_map(|at| {
            unalike(
                &candidates[at + 1..],
                count,
                &[chosen, &[candidates[at]]].concat(),
            )
        })
}
