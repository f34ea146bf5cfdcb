//! Laying a deck's countries on a board.

use super::{Deal, Deck, Face, Size, Stock};
use crate::rules::{Country, Dice};

/// Why some countries and positions are not a deal. Positions are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeckError {
    /// No board has this many countries.
    CountryCount(usize),
    /// This country is given twice.
    CountryTwice(Country),
    /// This country is not a member of the United Nations.
    NotAMember(Country),
    /// This country has no single capital.
    NoCapital(Country),
    /// This country's flag is contested.
    ContestedFlag(Country),
    /// These two flags are hard to tell apart.
    LookAlikes(Country, Country),
    /// There are not two positions for each country.
    PositionCount {
        /// How many were given.
        given: usize,
        /// How many the countries need.
        wanted: usize,
    },
    /// The board has no such position.
    Position(usize),
    /// This position is the middle square, which is no card.
    Middle(usize),
    /// This position is given twice.
    PositionTwice(usize),
    /// The continent has too few countries for a board of that size.
    TooFewCountries,
}

impl Deck {
    /// Checks a deal of 4, 8 or 12 countries. The positions take each country's first card, and
    /// then their partners.
    pub fn lay(self, countries: &[Country], positions: &[usize]) -> Result<Deal, DeckError> {
        let deal = self.lay_as_stored(countries, positions)?;
        self.check(countries).map(|()| deal)
    }

    /// Whether these countries may share a board.
    pub(crate) fn check(self, countries: &[Country]) -> Result<(), DeckError> {
        for (index, &country) in countries.iter().enumerate() {
            if !country.is_un_member() {
                return Err(DeckError::NotAMember(country));
            }
            if self.has_capitals() && country.capital().is_none() {
                return Err(DeckError::NoCapital(country));
            }
            if self.has_flags() && country.has_contested_flag() {
                return Err(DeckError::ContestedFlag(country));
            }
            let mut earlier = countries[..index].iter();
            if let Some(&alike) = earlier.find(|one| self.confuses(**one, country)) {
                return Err(DeckError::LookAlikes(alike, country));
            }
        }
        Ok(())
    }

    /// A deal as a save or a link holds it. The countries are not checked against the facts, which
    /// may change.
    pub(crate) fn lay_as_stored(
        self,
        countries: &[Country],
        positions: &[usize],
    ) -> Result<Deal, DeckError> {
        let size = size_for(countries)?;
        let is_repeat = |at: &usize| countries[..*at].contains(&countries[*at]);
        if let Some(at) = (0..countries.len()).find(is_repeat) {
            return Err(DeckError::CountryTwice(countries[at]));
        }
        let (given, wanted) = (positions.len(), 2 * countries.len());
        if given != wanted {
            return Err(DeckError::PositionCount { given, wanted });
        }

        let mut faces = vec![Face::Empty; size.cards()];
        let half = |half: usize| countries.iter().map(move |one| self.faces(*one)[half]);
        for (&at, face) in positions.iter().zip(half(0).chain(half(1))) {
            match faces.get_mut(at) {
                _ if Stock::Deck.gap(size) == Some(at) => return Err(DeckError::Middle(at)),
                Some(square @ Face::Empty) => *square = face,
                Some(_) => return Err(DeckError::PositionTwice(at)),
                None => return Err(DeckError::Position(at)),
            }
        }
        Ok(Deal::of_deck(self, size, faces))
    }

    /// Like [`Deck::lay_as_stored`], at random. Lessons' links rest on how it uses the dice.
    pub(crate) fn shuffle(self, countries: &[Country], dice: &mut Dice) -> Result<Deal, DeckError> {
        let size = size_for(countries)?;
        let mut positions = dice.draw(size.cards(), size.cards());
        positions.retain(|at| Some(*at) != Stock::Deck.gap(size));
        self.lay_as_stored(countries, &positions)
    }
}

fn size_for(countries: &[Country]) -> Result<Size, DeckError> {
    let mut sizes = Size::ALL.into_iter();
    let size = sizes.find(|size| Deck::pairs(*size) == countries.len());
    size.ok_or(DeckError::CountryCount(countries.len()))
}
