use crate::record::Day;

/// A reading of the player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub day: Day,
    /// Milliseconds since 1970.
    pub millis: u64,
}
