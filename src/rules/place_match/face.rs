use crate::rules::{Country, Letter};

/// What a card shows when it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    /// One of a country's letters.
    Letter(Letter),
    /// Nothing, shown as `?`.
    Empty,
    /// A country's flag.
    Flag(Country),
    /// A country's name.
    Name(Country),
    /// A country's capital.
    Capital(Country),
}

impl Face {
    /// Whose card it is, in a deck.
    pub fn country(self) -> Option<Country> {
        match self {
            Self::Letter(_) | Self::Empty => None,
            Self::Flag(country) | Self::Name(country) | Self::Capital(country) => Some(country),
        }
    }

    /// Whether the two are a pair: of one letter, or of one country. Two empty cards are not.
    pub fn matches(self, other: Self) -> bool {
        self != Self::Empty && self.kind() == other.kind()
    }

    /// One face for both cards of a pair.
    pub(crate) fn kind(self) -> Self {
        self.country().map_or(self, Self::Name)
    }
}
