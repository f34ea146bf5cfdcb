use super::guess::in_range;
use super::{Bound, Deal, Range, Refusal, Size};

/// What a guess tells, beyond hit or miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    /// Nothing: the Classic rules.
    None,
    /// Every remaining cell shows whether its number is higher or lower.
    Arrows,
}

impl Clues {
    /// Whether a guess narrows the range of every live cell.
    pub(crate) fn narrow(self) -> bool {
        match self {
            Self::None => false,
            Self::Arrows => true,
        }
    }

    /// Whether a game is a run of boards, whose points carry on.
    pub(crate) fn make_a_run(self) -> bool {
        match self {
            Self::None => true,
            Self::Arrows => false,
        }
    }
}

/// What is known of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Still hidden. Its number is in this range, and is none of the guesses.
    Live(Range),
    /// Cleared by a hit in its row or column.
    Cleared {
        /// Where its number was known to lie when it was cleared.
        range: Range,
        /// How many guesses it was live for, and so is known not to be.
        faced: usize,
    },
    /// Hit by this number.
    Hit(u16),
}

impl Cell {
    /// The cell's range, if it is still live.
    pub fn live(self) -> Option<Range> {
        match self {
            Self::Live(range) => Some(range),
            Self::Cleared { .. } | Self::Hit(_) => None,
        }
    }
}

/// A guess that was made, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The number guessed.
    pub number: u16,
    /// The live cells that held it: none for a miss.
    pub hits: Vec<usize>,
    /// What it earned, or (below zero) cost.
    pub change: i32,
    /// The balance after it.
    pub points: i32,
}

impl Guess {
    /// Whether a live cell held the number.
    pub fn is_hit(&self) -> bool {
        !self.hits.is_empty()
    }
}

/// What a guess can win and lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// What a hit earns.
    pub hit: i32,
    /// What a miss costs.
    pub miss: i32,
}

impl Stakes {
    /// While both bounds are hidden.
    pub const HIDDEN: Self = Self { hit: 5, miss: 5 };
    /// Once a bound is shown.
    pub const SHOWN: Self = Self { hit: 1, miss: 10 };
}

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every cell was cleared.
    Won,
    /// The balance fell below zero.
    Lost,
    /// It was given up for a new one.
    Reset,
    /// The player ended the run on it.
    Left,
}

/// All that the player may see of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The size of the board.
    pub size: Size,
    /// The rules in force.
    pub clues: Clues,
    /// The balance when the board was dealt.
    pub opening_points: i32,
    /// The balance now.
    pub points: i32,
    /// The bound that is shown, and its value.
    pub bound: Option<(Bound, u16)>,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The guesses, oldest first.
    pub guesses: Vec<Guess>,
    /// How the board ended, once it has.
    pub outcome: Option<Outcome>,
    /// The hidden numbers and bounds, once the board is over.
    pub revealed: Option<Deal>,
}

impl View {
    #[doc(alias = "genShowMatrix")]
    pub(super) fn all_hidden(size: Size, clues: Clues, points: i32) -> Self {
        Self {
            size,
            clues,
            opening_points: points,
            points,
            bound: None,
            cells: vec![Cell::Live(Range::ALL); size.cells()],
            guesses: Vec::new(),
            outcome: None,
            revealed: None,
        }
    }

    /// What the next guess can win and lose.
    pub fn stakes(&self) -> Stakes {
        match self.bound {
            None => Stakes::HIDDEN,
            Some(_) => Stakes::SHOWN,
        }
    }

    /// Whether no cell is live.
    #[doc(alias = "allZeros")]
    pub fn all_cleared(&self) -> bool {
        self.cells.iter().all(|cell| cell.live().is_none())
    }

    /// Whether `number` would count as a guess, and if not, why.
    pub fn check_guess(&self, number: u16) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        in_range(number)?;
        if self.guesses.iter().any(|guess| guess.number == number) {
            return Err(Refusal::Tried(number));
        }
        if self.range_with(number).is_some() {
            return Ok(());
        }
        Err(match self.bound {
            Some((Bound::Lower, low)) if number < low => Refusal::Beyond(Bound::Lower, low),
            Some((Bound::Upper, high)) if number > high => Refusal::Beyond(Bound::Upper, high),
            _ => Refusal::NoCell(number),
        })
    }
}
