use crate::rules::Dice;

/// The whole numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    /// The least number.
    pub low: u16,
    /// The greatest number.
    pub high: u16,
}

impl Range {
    /// Every number that a cell can hold.
    pub const ALL: Self = Self::new(100, 299);
    /// Where the lower bound lies.
    pub const LOWER: Self = Self::new(100, 199);
    /// Where the upper bound lies.
    pub const UPPER: Self = Self::new(200, 299);

    /// The numbers from `low` to `high`.
    pub const fn new(low: u16, high: u16) -> Self {
        Self { low, high }
    }

    /// Whether `number` is one of them.
    pub fn contains(self, number: u16) -> bool {
        self.low <= number && number <= self.high
    }

    /// How many numbers there are.
    pub fn width(self) -> usize {
        (usize::from(self.high) + 1).saturating_sub(self.low.into())
    }

    fn roll(self, dice: &mut Dice) -> u16 {
        self.low + dice.below(self.width()) as u16
    }
}

/// One of the two bounds between which every cell lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The lower bound, in 100..=199.
    #[doc(alias = "left")]
    Lower,
    /// The upper bound, in 200..=299.
    #[doc(alias = "right")]
    Upper,
}

/// The number of rows, and of columns: 3 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 4] = [Self(3), Self(4), Self(5), Self(6)];
    /// The usual size under Classic rules.
    pub const CLASSIC: Self = Self(5);
    /// The usual size under Arrows.
    pub const ARROWS: Self = Self(4);

    /// The size with this many rows, if it can be played.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The number of rows.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    /// The row of a cell, from 0.
    pub fn row(self, cell: usize) -> usize {
        cell / self.side()
    }

    /// The column of a cell, from 0.
    pub fn column(self, cell: usize) -> usize {
        cell % self.side()
    }

    /// Whether a hit on one of these cells clears the other.
    pub fn in_line(self, one: usize, other: usize) -> bool {
        self.row(one) == self.row(other) || self.column(one) == self.column(other)
    }
}

/// What is hidden: two bounds, and a number between them in each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    size: Size,
    bounds: Range,
    cells: Vec<u16>,
}

/// Why some numbers are not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    /// This bound, with this value, is outside its hundred.
    Bound(Bound, u16),
    /// This many cells make no board.
    CellCount(usize),
    /// A cell holds this number, which is outside the bounds.
    Cell(u16),
}

impl Deal {
    /// Checks a deal that is written out in reading order.
    pub fn new(bounds: Range, cells: Vec<u16>) -> Result<Self, DealError> {
        if !Range::LOWER.contains(bounds.low) {
            return Err(DealError::Bound(Bound::Lower, bounds.low));
        }
        if !Range::UPPER.contains(bounds.high) {
            return Err(DealError::Bound(Bound::Upper, bounds.high));
        }
        let size = Size::ALL
            .into_iter()
            .find(|size| size.cells() == cells.len());
        let size = size.ok_or(DealError::CellCount(cells.len()))?;
        match cells.iter().find(|number| !bounds.contains(**number)) {
            Some(&stray) => Err(DealError::Cell(stray)),
            None => Ok(Self {
                size,
                bounds,
                cells,
            }),
        }
    }

    /// Rolls the bounds, then each cell between them.
    #[doc(alias = "genHideMatrix")]
    pub fn random(size: Size, dice: &mut Dice) -> Self {
        let bounds = Range::new(Range::LOWER.roll(dice), Range::UPPER.roll(dice));
        let cells = (0..size.cells()).map(|_| bounds.roll(dice)).collect();
        Self {
            size,
            bounds,
            cells,
        }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The lower and upper bound.
    pub fn bounds(&self) -> Range {
        self.bounds
    }

    /// The numbers, in reading order.
    pub fn cells(&self) -> &[u16] {
        &self.cells
    }
}
