use super::{Deck, Face, Side};
use crate::rules::place_match::{self, Size, Stock};
use crate::rules::{Continent, Country, Dice, Letter};

/// What is hidden: two cards for each country.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    deck: Deck,
    size: Size,
    /// In the order of their codes, so that a board has one spelling.
    countries: Vec<Country>,
    faces: Vec<Option<Face>>,
}

/// Why some countries and positions are not a deal. Positions are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealError {
    /// No board has this many countries.
    CountryCount(usize),
    /// This country is given twice.
    CountryTwice(Country),
    /// This country is not a member of the United Nations.
    NotAMember(Country),
    /// This country has no single capital.
    NoCapital(Country),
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

impl Deal {
    /// Checks a deal of 4, 8 or 12 countries. The positions take each country's first card, and
    /// then their partners.
    pub fn new(deck: Deck, countries: &[Country], positions: &[usize]) -> Result<Self, DealError> {
        let deal = Self::stored(deck, countries, positions)?;
        Self::check_facts(deck, countries).map(|()| deal)
    }

    /// Whether these countries may share a board.
    pub(crate) fn check_facts(deck: Deck, countries: &[Country]) -> Result<(), DealError> {
        for (index, &country) in countries.iter().enumerate() {
            if !country.is_un_member() {
                return Err(DealError::NotAMember(country));
            }
            if deck.shows(Side::Capital) && country.capital().is_none() {
                return Err(DealError::NoCapital(country));
            }
            let alike = countries[..index]
                .iter()
                .find(|one| one.looks_like(country));
            if let Some(&earlier) = alike.filter(|_| deck.shows(Side::Flag)) {
                return Err(DealError::LookAlikes(earlier, country));
            }
        }
        Ok(())
    }

    /// A deal as a save or a link holds it. The countries are not checked against the facts, which
    /// may change.
    pub(crate) fn stored(
        deck: Deck,
        countries: &[Country],
        positions: &[usize],
    ) -> Result<Self, DealError> {
        let mut sizes = Size::ALL.into_iter();
        let size = sizes
            .find(|size| Deck::pairs(*size) == countries.len())
            .ok_or(DealError::CountryCount(countries.len()))?;
        let mut sorted = countries.to_vec();
        sorted.sort_unstable_by_key(|country| country.code());
        if let Some(twins) = sorted.windows(2).find(|two| two[0] == two[1]) {
            return Err(DealError::CountryTwice(twins[0]));
        }
        let (given, wanted) = (positions.len(), 2 * countries.len());
        if given != wanted {
            return Err(DealError::PositionCount { given, wanted });
        }

        let mut faces = vec![None; size.cards()];
        let cards = deck.sides().into_iter().flat_map(|side| {
            let countries = countries.iter();
            countries.map(move |&country| Face { country, side })
        });
        for (&at, face) in positions.iter().zip(cards) {
            if Stock::Deck.gap(size) == Some(at) {
                return Err(DealError::Middle(at));
            }
            let square = faces.get_mut(at).ok_or(DealError::Position(at))?;
            if square.replace(face).is_some() {
                return Err(DealError::PositionTwice(at));
            }
        }
        Ok(Self {
            deck,
            size,
            countries: sorted,
            faces,
        })
    }

    /// Deals members of the United Nations, of one continent or else the world, whose flags all
    /// look different.
    pub fn random(
        deck: Deck,
        size: Size,
        continent: Option<Continent>,
        dice: &mut Dice,
    ) -> Result<Self, DealError> {
        Self::favouring(deck, size, continent, |_| true, dice)
    }

    /// Like [`Deal::random`], but other countries are dealt only when the favoured run out.
    pub fn favouring(
        deck: Deck,
        size: Size,
        continent: Option<Continent>,
        is_favoured: impl Fn(Country) -> bool,
        dice: &mut Dice,
    ) -> Result<Self, DealError> {
        Self::around(deck, size, continent, &[], is_favoured, dice)
    }

    /// Like [`Deal::favouring`], with some countries chosen. They are not checked against the facts.
    pub(crate) fn around(
        deck: Deck,
        size: Size,
        continent: Option<Continent>,
        chosen: &[Country],
        is_favoured: impl Fn(Country) -> bool,
        dice: &mut Dice,
    ) -> Result<Self, DealError> {
        let countries = deck
            .draw(size, continent, chosen, is_favoured, dice)
            .ok_or(DealError::TooFewCountries)?;
        let gap = Stock::Deck.gap(size);
        let mut positions = dice.draw(size.cards(), size.cards());
        positions.retain(|at| Some(*at) != gap);
        Self::stored(deck, &countries, &positions)
    }

    /// What makes a pair.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The countries that were dealt, in the order of their codes.
    pub fn countries(&self) -> &[Country] {
        &self.countries
    }

    /// The cards, in reading order: `None` for the middle square that is no card.
    pub fn faces(&self) -> &[Option<Face>] {
        &self.faces
    }

    /// Where a country's first card and its partner lie, if it was dealt.
    pub fn positions(&self, country: Country) -> Option<[usize; 2]> {
        let [first, partner] = self.deck.sides().map(|side| Some(Face { country, side }));
        Some([
            self.faces.iter().position(|face| *face == first)?,
            self.faces.iter().rposition(|face| *face == partner)?,
        ])
    }

    /// The same deal, with A for the first country, B for the second, and so on.
    pub(super) fn stand_in(&self) -> place_match::Deal {
        let letter = |face: &Option<Face>| {
            let country = face.as_ref()?.country;
            let (letter, _) = ('A'..)
                .zip(&self.countries)
                .find(|(_, one)| **one == country)?;
            Letter::new(letter)
        };
        let letters = self.faces.iter().map(letter);
        let faces =
            letters.map(|one| one.map_or(place_match::Face::Empty, place_match::Face::Letter));
        place_match::Deal::standing_in(self.size, faces.collect())
    }
}
