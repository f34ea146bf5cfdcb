/// A row of a game's history.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HistoryEntry {
    pub played: String,
    pub result: String,
    /// The points that were left, or who played.
    pub note: String,
}
