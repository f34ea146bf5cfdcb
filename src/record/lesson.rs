//! A lesson: a title and some boards, all in one link.

use std::sync::Arc;

use super::dense::{self, Form, Packer, Unpacker};
use super::pupil::tidy;
use super::seal::{Fault, checksum};
use super::{LessonId, Link, Task};
use crate::rules::Dice;

/// The longest tag that BCP 47 asks every reader to take.
const LONGEST_LANGUAGE: usize = 35;

/// A title over several [`Link`]s, each played as a challenge's or a class link's board is. Its code
/// holds what they are dealt from, which is shorter than their own codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    id: LessonId,
    recipe: Recipe,
    /// Shared, since a lesson is cloned into each address that a board's screen offers.
    boards: Arc<[Link]>,
}

/// All that a lesson's code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Recipe {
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
        let mut recipe = Recipe {
            title: tidy(title),
            language: language.map(String::from),
            seed: dice.word() as u32,
            tasks,
        };
        // The list of unfit words grows, so it must play no part in reading a link.
        while !recipe.is_fit() {
            recipe.seed = dice.word() as u32;
        }
        recipe.deal()
    }

    pub fn id(&self) -> LessonId {
        self.id
    }

    pub fn title(&self) -> &str {
        &self.recipe.title
    }

    /// The BCP 47 tag of the language that it is played in, unless that is each pupil's own.
    pub fn language(&self) -> Option<&str> {
        self.recipe.language.as_deref()
    }

    /// What each board was dealt from.
    pub fn tasks(&self) -> &[Task] {
        &self.recipe.tasks
    }

    /// There is at least one.
    pub fn boards(&self) -> &[Link] {
        &self.boards
    }

    pub fn write(&self) -> String {
        self.recipe.pack().into_code()
    }

    pub fn read(code: &str) -> Result<Self, Fault> {
        let unpack = |unpacker: &mut Unpacker| Recipe::unpack(unpacker)?.deal().ok();
        dense::read(code, Form::Lesson, unpack, Self::write)
    }
}

impl Recipe {
    fn deal(self) -> Result<Lesson, LessonError> {
        self.check()?;
        let deal = |(number, task): (usize, &Task)| {
            let board = task.deal(&mut self.dice(number));
            board.ok_or(LessonError::Countries(number))
        };
        Ok(Lesson {
            boards: (self.tasks.iter().enumerate().map(deal)).collect::<Result<_, _>>()?,
            id: LessonId(checksum(&self.pack().into_bytes())),
            recipe: self,
        })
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
        } else if self.title.chars().count() > Lesson::LONGEST_TITLE {
            Err(LessonError::LongTitle)
        } else if !self.language.as_deref().is_none_or(is_language_tag) {
            Err(LessonError::Language)
        } else if !(1..=Lesson::MOST_TASKS).contains(&self.tasks.len()) {
            Err(LessonError::TaskCount)
        } else {
            Ok(())
        }
    }

    fn pack(&self) -> Packer {
        let mut packer = Packer::new(Form::Lesson);
        packer.array(&self.seed.to_le_bytes());
        packer.bytes(self.title.as_bytes());
        packer.bytes(self.language.as_deref().unwrap_or_default().as_bytes());
        packer.choice(self.tasks.len() - 1, Lesson::MOST_TASKS);
        self.tasks.iter().for_each(|task| task.pack(&mut packer));
        packer
    }

    fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        Some(Self {
            seed: u32::from_le_bytes(unpacker.array()?),
            title: tidy(&unpacker.text()?),
            language: Some(unpacker.text()?).filter(|tag| !tag.is_empty()),
            tasks: (0..=unpacker.choice(Lesson::MOST_TASKS)?)
                .map(|_| Task::unpack(unpacker))
                .collect::<Option<_>>()?,
        })
    }
}

fn is_language_tag(tag: &str) -> bool {
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    tag.len() <= LONGEST_LANGUAGE && tag.split('-').all(is_subtag)
}
