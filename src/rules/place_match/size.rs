/// The number of rows, and of columns: 3 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self(3), Self(4), Self(5)];
    /// The usual size, 3×3.
    pub const SMALL: Self = Self(3);

    /// The size with this many rows, if it can be played.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The number of rows.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// The number of cards.
    pub fn cards(self) -> usize {
        self.side() * self.side()
    }

    /// The number of countries on the board: 1, 2 or 4.
    pub fn places(self) -> usize {
        self.cards() / 6
    }

    /// The number of pairs: 3, 6 or 12.
    pub fn pairs(self) -> usize {
        self.places() * 3
    }
}
