//! What makes a game the same one in another tab, or in an import.

use std::fmt;

use super::words::number;
use super::{Day, Kind, PupilId};

/// What tells one lesson from another. It is written in decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LessonId(pub(super) u32);

impl LessonId {
    pub fn parse(digits: &str) -> Option<Self> {
        number(digits).map(Self)
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Which attempt at which board a game is. It is written with a–z, 0–9 and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameId {
    /// A day's board has one attempt, wherever it is played.
    Daily(Kind, Day),
    Link {
        /// Two checksums of the board.
        board: [u32; 2],
        /// From 1. The first counts, and the rest are practice.
        attempt: u32,
    },
    /// A pupil has one attempt at each board.
    Lesson {
        lesson: LessonId,
        pupil: PupilId,
        /// From 1.
        board: usize,
    },
    /// A game that was dealt at random is known by a random number.
    Other(String),
}

impl GameId {
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        if text.is_empty() || !text.bytes().all(is_plain) {
            return None;
        }
        let known = Self::parse_parts(text).filter(|id| id.to_string() == text);
        Some(known.unwrap_or_else(|| Self::Other(text.into())))
    }

    /// The attempt that counts, at the same board.
    pub fn first_attempt(&self) -> Self {
        match *self {
            Self::Link { board, .. } => Self::Link { board, attempt: 1 },
            _ => self.clone(),
        }
    }

    /// Only a link's board may be played again.
    pub fn next_attempt(&self) -> Option<Self> {
        let Self::Link { board, attempt } = *self else {
            return None;
        };
        let attempt = attempt.checked_add(1)?;
        Some(Self::Link { board, attempt })
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Link { attempt: 2.., .. })
    }

    pub fn is_of_lesson(&self) -> bool {
        matches!(self, Self::Lesson { .. })
    }

    fn parse_parts(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once('-')?;
        Some(match (head, &*Vec::from_iter(rest.split('-'))) {
            ("link", [one, two, attempt @ ..]) => Self::Link {
                board: [number(one)?, number(two)?],
                attempt: attempt.first().map_or(Some(1), |word| number(word))?,
            },
            ("lesson", [lesson, pupil, board]) => Self::Lesson {
                lesson: LessonId(number(lesson)?),
                pupil: PupilId::parse(pupil)?,
                board: number(board.strip_prefix('b')?)?,
            },
            _ => Self::Daily(Kind::from_word(head)?, Day::parse(rest)?),
        })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Daily(kind, day) => write!(out, "{}-{day}", kind.word()),
            Self::Link { board, attempt: 1 } => write!(out, "link-{}-{}", board[0], board[1]),
            Self::Link { attempt, .. } => write!(out, "{}-{attempt}", self.first_attempt()),
            Self::Lesson {
                lesson,
                pupil,
                board,
            } => write!(out, "lesson-{lesson}-{pupil}-b{board}"),
            Self::Other(text) => out.write_str(text),
        }
    }
}
