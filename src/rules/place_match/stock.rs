use super::Size;

/// What a board is dealt from, which settles the few rules in which letters and decks differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    /// Countries' letters, and empty cards.
    Letters,
    /// Any deck.
    Deck,
}

impl Stock {
    pub(crate) fn pairs(self, size: Size) -> usize {
        match self {
            Self::Letters => size.pairs(),
            Self::Deck => size.cards() / 2,
        }
    }

    /// The square that is no card, if there is one.
    pub(crate) fn gap(self, size: Size) -> Option<usize> {
        match self {
            Self::Letters => None,
            Self::Deck => (size.cards() % 2 == 1).then_some(size.cards() / 2),
        }
    }

    /// Whether a shared board may end with pairs unfound, once each player has had their turns.
    pub(crate) fn limits_turns(self) -> bool {
        match self {
            Self::Letters => true,
            Self::Deck => false,
        }
    }

    /// Whether, on a shared board, the player who finds a pair goes again.
    pub(crate) fn gives_another_go(self) -> bool {
        match self {
            Self::Letters => false,
            Self::Deck => true,
        }
    }
}
