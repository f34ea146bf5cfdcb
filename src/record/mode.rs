//! The games and their modes, as addresses and saves name them.

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Crossout,
    Match,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Crossout, Self::Match];

    pub fn word(self) -> &'static str {
        match self {
            Self::Crossout => "crossout",
            Self::Match => "match",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }
}

/// A way to play. Each keeps its own game under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Classic,
    Arrows,
    Solo,
    Two,
    Computer,
}

impl Mode {
    /// In the order in which they are offered.
    pub const ALL: [Self; 5] = [
        Self::Arrows,
        Self::Classic,
        Self::Solo,
        Self::Two,
        Self::Computer,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arrows => "arrows",
            Self::Solo => "solo",
            Self::Two => "two",
            Self::Computer => "computer",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.word() == word)
    }
}
