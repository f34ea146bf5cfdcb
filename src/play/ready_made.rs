//! The lessons that a teacher gets in one tap. Each is about twenty minutes of play.

use crate::record::{BoardPlan, Content, Guessing, Lesson, Task};
use crate::rules::crossout::{self, Clues};
use crate::rules::place_match::{Deck, Options, Size};
use crate::rules::{Continent, Country, Dice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyMade {
    FlagsOfEurope,
    CapitalsOfAfrica,
    Halving,
}

impl ReadyMade {
    pub const ALL: [Self; 3] = [Self::FlagsOfEurope, Self::CapitalsOfAfrica, Self::Halving];

    /// Its boards, easiest first. No more fit in a link of 200 characters.
    pub fn tasks(self, dice: &mut Dice) -> Vec<Task> {
        let sides = [3, 3, 3, 4, 4, 4, 4, 4];
        match self {
            Self::FlagsOfEurope => tour(Deck::Names, Continent::Europe, &sides, dice),
            Self::CapitalsOfAfrica => tour(Deck::Capitals, Continent::Africa, &sides, dice),
            Self::Halving => [3, 3, 4, 4, 4, 5].into_iter().filter_map(halving).collect(),
        }
    }

    /// Whether a lesson has its games and sizes, whatever countries were drawn.
    pub fn describes(self, lesson: &Lesson) -> bool {
        let shape = |tasks: &[Task]| {
            let boards = tasks.iter().map(BoardPlan::of);
            Vec::from_iter(boards.map(|board| (board.activity, board.side)))
        };
        shape(lesson.tasks()) == shape(&self.tasks(&mut Dice::seeded(0)))
    }
}

/// Boards that repeat no country until the continent has run out.
fn tour(deck: Deck, continent: Continent, sides: &[usize], dice: &mut Dice) -> Vec<Task> {
    let mut seen: Vec<Country> = Vec::new();
    let task = |&side: &usize| {
        let is_new = |country| !seen.contains(&country);
        let deal = deck
            .deal_around(&[], Size::new(side)?, Some(continent), is_new, dice)
            .ok()?;
        seen.extend(deal.countries());
        Some(Task::new(Content::Deck {
            deck,
            countries: deal.countries(),
            turning: Options::SOLO.turning,
        }))
    };
    sides.iter().filter_map(task).collect()
}

/// The pupil works out each middle, since a tap would do it for them.
fn halving(side: usize) -> Option<Task> {
    Some(Task {
        guessing: Guessing::Typing,
        ..Task::new(Content::Crossout {
            clues: Clues::Arrows,
            size: crossout::Size::new(side)?,
        })
    })
}
