//! A lesson as its teacher's device keeps it.

use super::words::{Words, field, number};
use super::{Day, Lesson};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taught {
    /// The local date on which it was made, or came to this device.
    pub day: Day,
    /// The same, in milliseconds since 1970.
    pub millis: u64,
    pub lesson: Lesson,
}

impl Taught {
    pub(super) fn write(&self) -> String {
        let Self { day, millis, .. } = self;
        format!("day={day} at={millis} {}", self.lesson.write())
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        Some(Self {
            day: Day::parse(field(words, "day")?)?,
            millis: number(field(words, "at")?)?,
            lesson: Lesson::read(words.next()?).ok()?,
        })
    }
}
