//! The addresses under `#/teach`.

use crate::record::{HandIn, HandInId, LessonId, PupilId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Lessons,
    Editor,
    Results(LessonId),
    Code(LessonId),
    Pupil(LessonId, Handle),
}

/// Names a hand-in by its id, and by its pupil's, which outlasts their next hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    pub hand_in: HandInId,
    pub pupil: PupilId,
}

impl Handle {
    pub fn of(hand_in: &HandIn) -> Self {
        Self {
            hand_in: hand_in.id(),
            pupil: hand_in.pupil(),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (hand_in, pupil) = text.split_once('-')?;
        Some(Self {
            hand_in: HandInId::parse(hand_in)?,
            pupil: PupilId::parse(pupil)?,
        })
    }
}

impl Page {
    /// Reads what follows `#/teach/`.
    pub(in crate::play) fn parse(rest: &str) -> Option<Self> {
        Some(match rest.split_once('/').unwrap_or((rest, "")) {
            ("", _) => Self::Lessons,
            ("new", "") => Self::Editor,
            (lesson, "") => Self::Results(LessonId::parse(lesson)?),
            (lesson, "code") => Self::Code(LessonId::parse(lesson)?),
            (lesson, handle) => Self::Pupil(LessonId::parse(lesson)?, Handle::parse(handle)?),
        })
    }

    /// The part of its address from the `#` on.
    pub fn address(&self) -> String {
        match self {
            Self::Lessons => "#/teach".into(),
            Self::Editor => "#/teach/new".into(),
            Self::Results(lesson) => format!("#/teach/{lesson}"),
            Self::Code(lesson) => format!("#/teach/{lesson}/code"),
            Self::Pupil(lesson, Handle { hand_in, pupil }) => {
                format!("#/teach/{lesson}/{hand_in}-{pupil}")
            }
        }
    }
}
