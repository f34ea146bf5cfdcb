//! Naming a mystery, once its board is solved: one country at a time, with three clues to each.
//!
//! A right answer is an [`Action::Name`], and being told the last country is an [`Action::Stop`].
//! The other steps are not among [`Game::actions`].
//!
//! ```
//! use facedown::rules::place_match::{Action, Deal, Face, Game, Move, Options, Topic};
//! use facedown::rules::Place;
//!
//! let place = Place::parse("Burkina Faso").unwrap();
//! let mut faces = place.letters().map(|letter| [Face::Letter(letter); 2]).concat();
//! faces.resize(9, Face::Empty);
//! let deal = Deal::new(vec![Topic { place, mystery: true }], faces).unwrap();
//! let mut game = Game::new(deal, Options::SOLO).unwrap();
//! (0..6).for_each(|at| game.play(Action::Move(Move::Pick(at))).unwrap());
//!
//! for answer in ["Burundi", "Peru", "Burkina Faso"] {
//!     game.answer(&Place::parse_whole(answer).unwrap()).unwrap();
//! }
//! // Burundi fits the letters, so only Peru's clue is charged.
//! let finding = game.findings()[0];
//! assert_eq!((finding.is_named, finding.clues), (true, 1));
//! ```

pub(crate) use super::inquiry::Step;
use super::{Action, Game};
use crate::rules::{Country, Gazetteer, Letter, Place};

/// How many clues a country has: its continent, its pin and its flag.
pub const CLUES: usize = 3;

/// The country that is being asked for, as far as the player may know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Riddle {
    /// Its number among the board's topics, from 0.
    pub topic: usize,
    /// Its letters, in alphabetical order.
    pub letters: [Letter; 3],
    /// How many of its clues are open.
    pub open: usize,
}

/// How a mystery went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The answer.
    pub country: Country,
    /// Whether the player named it, rather than being told.
    pub is_named: bool,
    /// The clues that were charged.
    pub clues: usize,
}

/// Why a step was not taken. No clue is spent on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// No country is being asked for.
    NotAsked,
    /// That wrong answer was given before.
    Repeat,
    /// All three clues are open.
    NoMoreClues,
}

impl Game {
    /// The mystery to be named now, if there is one.
    pub fn riddle(&self) -> Option<Riddle> {
        let places = &self.board().view().places;
        let topic = places.iter().position(Option::is_none)?;
        self.awaits_name().then(|| Riddle {
            topic,
            letters: self.board().deal().topics()[topic].place.letters(),
            open: self.inquiry.attempts[topic].open,
        })
    }

    /// The mysteries that have been named or told, in the order of the topics.
    pub fn findings(&self) -> Vec<Finding> {
        let topics = 0..self.board().deal().topics().len();
        topics.filter_map(|topic| self.finding(topic)).collect()
    }

    /// Takes an answer, under any of its names.
    ///
    /// A wrong one opens the next clue, free if it fits the letters. With none left to open, the
    /// player is told.
    pub fn answer(&mut self, given: &Place) -> Result<(), Refusal> {
        self.answer_in(Gazetteer::ENGLISH, given)
    }

    pub(crate) fn answer_in(&mut self, gazetteer: Gazetteer, given: &Place) -> Result<(), Refusal> {
        let riddle = self.riddle().ok_or(Refusal::NotAsked)?;
        let wanted = &self.board().deal().topics()[riddle.topic].place;
        let source = (wanted.countries().first()).map_or(gazetteer, |country| {
            gazetteer.source_of(*country, riddle.letters)
        });
        // A Spanish player may answer in English.
        let fits_as_given = !gazetteer.is_english() && given.letters() == riddle.letters;
        let given = given.countries();
        if given.iter().any(|one| wanted.countries().contains(one)) {
            let named = self.play(Action::Name(wanted.clone()));
            named.map_err(|_| Refusal::NotAsked)
        } else if fits_as_given || given.iter().any(|one| source.fits(*one, riddle.letters)) {
            self.take(Step::Fits(given.into()))
        } else {
            self.take(Step::Misses(given.into()))
        }
    }

    /// Opens the next clue, charged.
    pub fn open_clue(&mut self) -> Result<(), Refusal> {
        self.take(Step::Clue)
    }

    /// Gives up on the country that is being asked for, and goes on to any other.
    pub fn tell(&mut self) -> Result<(), Refusal> {
        let places = self.board().view().places.iter();
        match places.filter(|place| place.is_none()).count() {
            1 => self.play(Action::Stop).map_err(|_| Refusal::NotAsked),
            _ => self.take(Step::Tell),
        }
    }

    /// Before the first move, opens every first clue free, for a player who chose the continent.
    pub(crate) fn give_continent(&mut self) {
        let topics = self.board().deal().topics();
        if topics.iter().any(|topic| topic.mystery) {
            self.inquiry.knows_continent = true;
            for attempt in self.inquiry.attempts.iter_mut() {
                attempt.open = 1;
            }
        }
    }

    pub(crate) fn knows_continent(&self) -> bool {
        self.inquiry.knows_continent
    }

    pub(crate) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let topic = self.riddle().ok_or(Refusal::NotAsked)?.topic;
        let attempt = &mut self.inquiry.attempts[topic];
        match &step {
            Step::Clue if attempt.open == CLUES => return Err(Refusal::NoMoreClues),
            Step::Fits(given) | Step::Misses(given) => {
                if given.iter().all(|one| attempt.tried.contains(one)) {
                    return Err(Refusal::Repeat);
                }
                attempt.tried.extend(given);
            }
            Step::Clue | Step::Tell => {}
        }
        if step == Step::Tell || attempt.open == CLUES {
            self.unveil(topic, false);
        } else {
            attempt.open += 1;
            attempt.charged += usize::from(!matches!(step, Step::Fits(_)));
        }
        self.inquiry.latest = Some(topic);
        self.inquiry.steps.push((self.actions().len(), step));
        Ok(())
    }

    /// The actions, and the steps of a mystery that are none.
    pub(crate) fn steps(&self) -> usize {
        self.actions().len() + self.inquiry.steps.len()
    }

    /// The steps that were taken when there had been this many actions.
    pub(crate) fn steps_after(&self, actions: usize) -> impl Iterator<Item = &Step> {
        let steps = self.inquiry.steps.iter();
        steps.filter_map(move |(before, step)| (*before == actions).then_some(step))
    }

    /// The topic of the latest answer, clue or telling.
    pub(crate) fn latest_topic(&self) -> Option<usize> {
        self.inquiry.latest
    }

    pub(crate) fn finding(&self, topic: usize) -> Option<Finding> {
        let place = self.board().view().places[topic].as_ref()?;
        let attempt = &self.inquiry.attempts[topic];
        let finding = Finding {
            country: *place.countries().first()?,
            is_named: attempt.is_named,
            clues: attempt.charged,
        };
        self.board().deal().topics()[topic]
            .mystery
            .then_some(finding)
    }
}
