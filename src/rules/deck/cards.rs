use crate::rules::Country;
use crate::rules::place_match::{Size, Stock};

/// What makes a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deck {
    /// A flag, twice.
    Flags,
    /// A flag and its country's name.
    Names,
    /// A country's name and its capital.
    Capitals,
}

/// Which fact about its country a card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// Its flag.
    Flag,
    /// Its name.
    Name,
    /// Its capital.
    Capital,
}

/// What a card shows when it is turned. Two cards of one country are a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Face {
    /// Whose card it is.
    pub country: Country,
    /// What it shows of that country.
    pub side: Side,
}

impl Deck {
    /// Every deck, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Flags, Self::Names, Self::Capitals].into_iter()
    }

    /// The number of pairs on a board, in any deck: 4, 8 or 12.
    pub fn pairs(size: Size) -> usize {
        Stock::Deck.pairs(size)
    }

    /// What a country's first card shows, and what its partner does.
    pub fn sides(self) -> [Side; 2] {
        match self {
            Self::Flags => [Side::Flag, Side::Flag],
            Self::Names => [Side::Flag, Side::Name],
            Self::Capitals => [Side::Name, Side::Capital],
        }
    }

    pub(crate) fn shows(self, side: Side) -> bool {
        self.sides().contains(&side)
    }
}
