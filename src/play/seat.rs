//! Where in a lesson a game is.

use crate::record::{Lesson, Link, PupilId};

/// One pupil at one board of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub lesson: Lesson,
    pub pupil: PupilId,
    /// The board's, from 0.
    pub(super) number: usize,
}

impl Seat {
    /// `None` if the lesson has no such board.
    pub(super) fn new(lesson: &Lesson, pupil: PupilId, number: usize) -> Option<Self> {
        (number < lesson.boards().len()).then(|| Self {
            lesson: lesson.clone(),
            pupil,
            number,
        })
    }

    pub(super) fn board(&self) -> &Link {
        &self.lesson.boards()[self.number]
    }
}

/// What a game's screen shows of the lesson that it is part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 0.
    pub number: usize,
    pub boards: usize,
    /// The address of the next board, if there is one.
    pub next: Option<String>,
    /// The address at which the pupil hands in.
    pub hand_in: String,
}
