//! From a plan to a lesson, and back.

use crate::play::gazetteer;
use crate::play::place_match::{Dealer, sizes};
use crate::record::{Activity, BoardPlan, Content, Lesson, LessonError, Plan, Task};
use crate::rules::crossout::{self, Clues};
use crate::rules::place_match::{Deck, DeckError, Options, Size, Topic};
use crate::rules::{Country, Dice};

/// Why a plan makes no lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlanError {
    Lesson(LessonError),
    /// The board with this index cannot be dealt.
    Board(usize, BoardError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// More countries are chosen than this, which is all that it holds.
    Crowded(usize),
    Deck(DeckError),
}

impl Plan {
    /// Draws the countries that are not chosen. None comes twice while the continent has others.
    pub fn deal(&self, dice: &mut Dice) -> Result<Lesson, PlanError> {
        let mut used = Vec::from_iter(self.boards.iter().flat_map(|board| board.chosen.clone()));
        let mut tasks = Vec::new();
        for (index, board) in self.boards.iter().enumerate() {
            let content = board.content(&used, dice);
            let content = content.map_err(|error| PlanError::Board(index, error))?;
            used.extend(countries(&content));
            tasks.push(Task {
                content,
                coach: board.coach,
                pause: board.pause,
                guessing: board.guessing,
            });
        }
        Lesson::new(&self.title, self.language.as_deref(), tasks, dice).map_err(PlanError::Lesson)
    }

    /// The plan of a lesson with the same countries and options.
    pub fn of(lesson: &Lesson) -> Self {
        Self {
            title: lesson.title().into(),
            language: lesson.language().map(Into::into),
            boards: lesson.tasks().iter().map(BoardPlan::of).collect(),
        }
    }
}

impl BoardPlan {
    pub fn of(task: &Task) -> Self {
        let chosen = countries(&task.content);
        let first = chosen.first().and_then(|country| country.continent());
        let mut board = Self {
            continent: first.filter(|_| chosen.iter().all(|one| one.continent() == first)),
            chosen,
            pause: task.pause,
            coach: task.coach,
            guessing: task.guessing,
            ..Self::default()
        };
        let side = |holds: &dyn Fn(Size) -> bool| {
            let size = Size::ALL.into_iter().find(|size| holds(*size));
            size.unwrap_or(Size::SMALL).side()
        };
        (board.activity, board.side) = match &task.content {
            Content::Crossout { clues, size } => match clues {
                Clues::Arrows => (Activity::Arrows, size.side()),
                Clues::None => (Activity::Classic, size.side()),
            },
            Content::Letters { topics, turning } => {
                board.turning = *turning;
                board.mystery = topics.iter().any(|topic| topic.mystery);
                (
                    Activity::Letters,
                    side(&|size| size.places() == topics.len()),
                )
            }
            Content::Deck {
                deck,
                countries,
                turning,
            } => {
                board.turning = *turning;
                let holds = |size| Deck::pairs(size) == countries.len();
                (Activity::Deck(*deck), side(&holds))
            }
        };
        board
    }

    /// The numbers of rows that it may have, smallest first.
    pub fn sides(&self) -> Vec<usize> {
        let deck = match self.activity {
            Activity::Arrows | Activity::Classic => {
                return crossout::Size::ALL.map(crossout::Size::side).into();
            }
            Activity::Letters => None,
            Activity::Deck(deck) => Some(deck),
        };
        let sizes = sizes(deck, self.continent).into_iter();
        sizes.map(Size::side).collect()
    }

    /// Makes it smaller if its activity or its continent does not have its size.
    pub fn fit(&mut self) {
        self.side = self.side.min(self.sides().pop().unwrap_or(self.side));
    }

    pub fn is_too_fine_for_phones(&self) -> bool {
        matches!(self.activity, Activity::Deck(deck) if deck.is_too_fine_for_phones(self.size()))
    }

    /// How many countries it holds.
    pub fn room(&self) -> usize {
        match self.activity {
            Activity::Arrows | Activity::Classic => 0,
            Activity::Letters => self.size().places(),
            Activity::Deck(_) => Deck::pairs(self.size()),
        }
    }

    /// The countries of its continent that may join those chosen.
    pub fn candidates(&self) -> Vec<Country> {
        let mut pool = match self.activity {
            Activity::Arrows | Activity::Classic => Vec::new(),
            Activity::Letters => Country::members(self.continent).collect(),
            Activity::Deck(deck) => deck.pool(self.continent),
        };
        let may_join = |country: Country| match self.activity {
            Activity::Deck(deck) => {
                let suits = |one: &Country| deck.check(&[*one, country]).is_ok();
                self.chosen.iter().all(suits)
            }
            _ => true,
        };
        pool.retain(|country| !self.chosen.contains(country) && may_join(*country));
        pool
    }

    /// Whether its chosen countries suit its activity and its size.
    pub fn check(&self) -> Result<(), BoardError> {
        match self.activity {
            Activity::Arrows | Activity::Classic => Ok(()),
            _ if self.chosen.len() > self.room() => Err(BoardError::Crowded(self.room())),
            Activity::Letters => Ok(()),
            Activity::Deck(deck) => deck.check(&self.chosen).map_err(BoardError::Deck),
        }
    }

    fn size(&self) -> Size {
        Size::new(self.side).unwrap_or(Size::SMALL)
    }

    fn content(&self, used: &[Country], dice: &mut Dice) -> Result<Content, BoardError> {
        self.check()?;
        let numbers = |clues| Content::Crossout {
            clues,
            size: crossout::Size::new(self.side).unwrap_or(crossout::Size::ARROWS),
        };
        let turning = self.turning;
        Ok(match self.activity {
            Activity::Arrows => numbers(Clues::Arrows),
            Activity::Classic => numbers(Clues::None),
            Activity::Letters => Content::Letters {
                topics: self.topics(used, dice),
                turning,
            },
            Activity::Deck(deck) => {
                let is_new = |country| !used.contains(&country);
                let (size, continent) = (self.size(), self.continent);
                let deal = deck.deal_around(&self.chosen, size, continent, is_new, dice);
                Content::Deck {
                    deck,
                    countries: deal.map_err(BoardError::Deck)?.countries(),
                    turning,
                }
            }
        })
    }

    fn topics(&self, used: &[Country], dice: &mut Dice) -> Vec<Topic> {
        let dealer = Dealer {
            continent: self.continent,
            met: used.into(),
        };
        let options = Options {
            size: self.size(),
            ..Options::SOLO
        };
        let place = |country: &Country| gazetteer().place(*country);
        let chosen = self.chosen.iter().map(place).collect();
        let mut topics = dealer.letters(chosen, options, dice).topics().to_vec();
        for topic in &mut topics {
            topic.mystery = self.mystery;
        }
        topics
    }
}

fn countries(content: &Content) -> Vec<Country> {
    match content {
        Content::Crossout { .. } => Vec::new(),
        Content::Letters { topics, .. } => {
            let first = |topic: &Topic| topic.place.countries().first().copied();
            topics.iter().filter_map(first).collect()
        }
        Content::Deck { countries, .. } => countries.clone(),
    }
}
