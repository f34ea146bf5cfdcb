//! The addresses under `#/teach`.

use crate::record::{Fault, Lesson};

/// A lesson is named by its id in the store, and a hand-in by its row's handle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Lessons,
    Editor,
    Results(String),
    Code(String),
    Pupil {
        lesson: String,
        hand_in: String,
    },
    /// Adds the lesson of this code to a teacher's other device.
    Keep(String),
}

impl Page {
    /// Reads what follows `#/teach/`.
    pub(in crate::play) fn parse(rest: &str) -> Result<Option<Self>, Fault> {
        let is_id = |id: &str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
        Ok(match rest.split_once('/').unwrap_or((rest, "")) {
            ("", _) => Some(Self::Lessons),
            ("new", "") => Some(Self::Editor),
            ("keep", code) => Some(Self::Keep(Lesson::read(code)?.write())),
            (lesson, _) if !is_id(lesson) => None,
            (lesson, "") => Some(Self::Results(lesson.into())),
            (lesson, "code") => Some(Self::Code(lesson.into())),
            (lesson, hand_in) => hand_in.splitn(2, '-').all(is_id).then(|| Self::Pupil {
                lesson: lesson.into(),
                hand_in: hand_in.into(),
            }),
        })
    }

    /// The part of its address from the `#` on.
    pub fn address(&self) -> String {
        match self {
            Self::Lessons => "#/teach".into(),
            Self::Editor => "#/teach/new".into(),
            Self::Results(lesson) => format!("#/teach/{lesson}"),
            Self::Code(lesson) => format!("#/teach/{lesson}/code"),
            Self::Pupil { lesson, hand_in } => format!("#/teach/{lesson}/{hand_in}"),
            Self::Keep(code) => format!("#/teach/keep/{code}"),
        }
    }
}
