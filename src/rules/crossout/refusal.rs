use super::Bound;

/// Why a move was not made. Nothing is charged for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing was typed.
    Empty,
    /// What was typed is not a whole number in digits.
    NotWhole,
    /// The number is below 100.
    TooLow,
    /// The number is above 299.
    TooHigh,
    /// This number was already tried on this board.
    Tried(u16),
    /// The number is beyond this shown bound.
    Beyond(Bound, u16),
    /// The arrows rule this number out of every live cell.
    NoCell(u16),
    /// This bound is already shown.
    BoundShown(Bound, u16),
    /// The board, or the game, is over.
    Over,
    /// The game has no place for that now, such as a deal in the middle of a board.
    OutOfPlace,
}
