//! A link that was found in pasted text.

use crate::play::{Problem, Route, Target};

/// Something that is meant as one of the app's addresses.
#[derive(Debug)]
pub struct Found {
    /// Where it begins, from 1.
    pub line: usize,
    /// From its `#` on. Of a code that cannot be read, it has the first row.
    pub address: String,
    pub route: Result<Route, Problem>,
    /// Those before it, which may name its sender.
    pub words: String,
}

impl Found {
    /// The last part of its address.
    pub fn code(&self) -> &str {
        self.address.rsplit('/').next().unwrap_or_default()
    }

    /// Whether it is meant as a hand-in or a reply, even if it cannot be read.
    pub fn is_hand_in(&self) -> bool {
        self.address.starts_with("#/hand-in/")
    }

    /// The same for a lesson.
    pub fn is_lesson(&self) -> bool {
        self.address.starts_with("#/lesson/") || self.address.starts_with("#/teach/keep/")
    }

    /// Whether it holds a board, a lesson or moves, even if they cannot be read.
    pub fn has_code(&self) -> bool {
        matches!(
            self.route,
            Ok(Route::Play(Target::Link(_) | Target::Lesson(_))
                | Route::Lesson(..)
                | Route::HandIn(_)
                | Route::Keep(_))
                | Err(Problem::Link(_))
        )
    }
}
