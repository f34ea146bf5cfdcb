use super::{Face, Size, Stock};
use crate::rules::Country;

/// Cards to pair in place of letters.
///
/// A deck has no empty cards, and the middle square of 3×3 and 5×5 is no card. A shared board is
/// played to the end, and on it a match earns another go. All else is as with letters.
///
/// ```
/// use facedown::rules::Dice;
/// use facedown::rules::place_match::{Board, Card, Deck, Move, Seats, Size, Turning};
///
/// let deal = Deck::Capitals.deal(Size::SMALL, None, &mut Dice::seeded(7)).unwrap();
/// let [name, capital] = deal.positions(deal.countries()[0]).unwrap();
/// let mut board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
/// board.play(Move::Pick(name)).unwrap();
/// board.play(Move::Pick(capital)).unwrap();
/// assert!(matches!(board.view().cards[capital], Card::Paired(..)));
/// ```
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

impl From<Option<Deck>> for Stock {
    fn from(deck: Option<Deck>) -> Self {
        deck.map_or(Self::Letters, |_| Self::Deck)
    }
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

    /// A country's first card, and its partner.
    pub fn faces(self, country: Country) -> [Face; 2] {
        match self {
            Self::Flags => [Face::Flag(country); 2],
            Self::Names => [Face::Flag(country), Face::Name(country)],
            Self::Capitals => [Face::Name(country), Face::Capital(country)],
        }
    }

    /// Whether two countries' cards could be taken for each other.
    pub(super) fn confuses(self, one: Country, other: Country) -> bool {
        self.has_flags() && one.looks_like(other)
    }

    pub(super) fn has_flags(self) -> bool {
        match self {
            Self::Flags | Self::Names => true,
            Self::Capitals => false,
        }
    }

    /// Whether the longest name is hard to read on a phone's board of this size.
    pub(crate) fn is_too_fine_for_phones(self, size: Size) -> bool {
        match self {
            Self::Flags => false,
            Self::Names | Self::Capitals => size.side() == 5,
        }
    }

    pub(super) fn has_capitals(self) -> bool {
        match self {
            Self::Flags | Self::Names => false,
            Self::Capitals => true,
        }
    }
}
