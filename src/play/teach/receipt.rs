//! What came of a paste, or of opening a hand-in's link.

use crate::record::Lesson;

/// What became of a hand-in that could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    New,
    /// It has replaced the one that it continues.
    Further,
    /// It is here already, or one that continues it is.
    Known,
    /// It is kept beside a different one under the same name.
    Namesake,
}

/// Why a link adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Damaged,
    Newer,
    NoLesson,
    IllegalMoves,
    /// Its lesson has [`MOST_PUPILS`](super::MOST_PUPILS) already.
    ClassFull,
    /// It is a challenge, a class link, or the reply to a challenge.
    NotAHandIn,
    /// It is the address of the page on which a pupil plays or hands in, which holds no moves.
    AddressBar,
}

impl Cause {
    pub const ALL: [Self; 7] = [
        Self::Damaged,
        Self::Newer,
        Self::NoLesson,
        Self::IllegalMoves,
        Self::ClassFull,
        Self::NotAHandIn,
        Self::AddressBar,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub cause: Cause,
    /// From 1.
    pub line: usize,
    /// The pupil's name if the link gives it, or else the words before it.
    pub about: String,
}

/// What came of a paste. A link that it has twice counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// Each hand-in's name and fate.
    pub taken: Vec<(String, Taken)>,
    /// The lessons that those belong to, or whose own links were there.
    pub lessons: Vec<Lesson>,
    /// How many of the lessons were not on this device.
    pub new_lessons: usize,
    /// How many hand-ins and lessons storage refused, so that only this tab has them.
    pub in_memory: usize,
    pub unread: Vec<Unread>,
}

impl Receipt {
    pub fn count(&self, fate: Taken) -> usize {
        self.taken.iter().filter(|(_, one)| *one == fate).count()
    }
}
