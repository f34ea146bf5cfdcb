//! A lesson: a title and some boards, all in one link.

use std::fmt;

use super::dense::{self, Form, Packer, Unpacker};
use super::pupil::tidy;
use super::seal::{Fault, checksum};
use super::{Game, Task};
use crate::rules::Dice;

/// The longest tag that BCP 47 asks every reader to take.
const LONGEST_LANGUAGE: usize = 35;

/// What tells one lesson from another. It is written in decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LessonId(pub(super) u32);

impl fmt::Display for LessonId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    title: String,
    language: Option<String>,
    seed: u32,
    tasks: Vec<Task>,
}

/// Why there can be no such lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonError {
    NoTitle,
    LongTitle,
    /// The language is no BCP 47 tag.
    Language,
    /// There is no task, or there are too many.
    TaskCount,
    /// No board holds the countries of the task with this number, from 0: there are too few or too
    /// many, or a deck has one twice.
    Countries(usize),
}

impl Lesson {
    pub const MOST_TASKS: usize = 10;
    /// In characters.
    pub const LONGEST_TITLE: usize = 60;

    /// A new lesson. The dice settle every number and position in it.
    pub fn new(
        title: &str,
        language: Option<&str>,
        tasks: Vec<Task>,
        dice: &mut Dice,
    ) -> Result<Self, LessonError> {
        let mut lesson = Self {
            title: tidy(title),
            language: language.map(String::from),
            seed: dice.word() as u32,
            tasks,
        };
        lesson.check()?;
        // The list of unfit words grows, so it must play no part in reading a link.
        while !lesson.is_fit() {
            lesson.seed = dice.word() as u32;
        }
        Ok(lesson)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The BCP 47 tag of the language that it is played in, unless that is each pupil's own.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The game of the task with this number, from 0, before its first move.
    pub fn game(&self, number: usize) -> Option<Game> {
        self.tasks.get(number)?.deal(&mut self.dice(number))
    }

    pub fn id(&self) -> LessonId {
        LessonId(checksum(&self.pack().into_bytes()))
    }

    pub fn write(&self) -> String {
        self.pack().into_code()
    }

    pub fn read(code: &str) -> Result<Self, Fault> {
        dense::read(code, Form::Lesson, Self::unpack, Self::write)
    }

    fn dice(&self, number: usize) -> Dice {
        Dice::seeded((u64::from(self.seed) << 32) + number as u64)
    }

    fn is_fit(&self) -> bool {
        let mut tasks = self.tasks.iter().enumerate();
        tasks.all(|(number, task)| task.is_fit(&self.dice(number)))
    }

    fn check(&self) -> Result<(), LessonError> {
        if self.title.is_empty() {
            Err(LessonError::NoTitle)
        } else if self.title.chars().count() > Self::LONGEST_TITLE {
            Err(LessonError::LongTitle)
        } else if !self.language().is_none_or(is_language_tag) {
            Err(LessonError::Language)
        } else if !(1..=Self::MOST_TASKS).contains(&self.tasks.len()) {
            Err(LessonError::TaskCount)
        } else {
            let undealt = (0..self.tasks.len()).find(|&number| self.game(number).is_none());
            undealt.map_or(Ok(()), |number| Err(LessonError::Countries(number)))
        }
    }

    fn pack(&self) -> Packer {
        let mut packer = Packer::new(Form::Lesson);
        packer.array(&self.seed.to_le_bytes());
        packer.bytes(self.title.as_bytes());
        packer.bytes(self.language().unwrap_or_default().as_bytes());
        packer.choice(self.tasks.len() - 1, Self::MOST_TASKS);
        self.tasks.iter().for_each(|task| task.pack(&mut packer));
        packer
    }

    fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        let lesson = Self {
            seed: u32::from_le_bytes(unpacker.array()?),
            title: tidy(&unpacker.text()?),
            language: Some(unpacker.text()?).filter(|tag| !tag.is_empty()),
            tasks: (0..=unpacker.choice(Self::MOST_TASKS)?)
                .map(|_| Task::unpack(unpacker))
                .collect::<Option<_>>()?,
        };
        lesson.check().is_ok().then_some(lesson)
    }
}

fn is_language_tag(tag: &str) -> bool {
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    tag.len() <= LONGEST_LANGUAGE && tag.split('-').all(is_subtag)
}
