//! Whether a result is good. That takes the analysis and the other saves, so it comes in slices.

use super::Store;
use super::daily::StreakCounter;
use super::result::{Finished, GameResult, Run, Score};
use super::stats::Tally;
use crate::analysis::{crossout, place_match};
use crate::record::{Day, Origin};
use crate::rules::crossout::Outcome;
use crate::rules::place_match::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appraisal {
    /// Of the last board of a player who was alone, and made a move.
    pub play: Option<Play>,
    pub against: Option<Against>,
    /// The current streak, after a daily board that was begun on its day.
    pub streak: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub skill: u8,
    pub luck: f64,
    /// The turns of Place Match that passed over a known pair.
    pub missed: usize,
}

/// What a score is measured by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Against {
    /// The coach's points at the end of the same board.
    Coach(i32),
    Par(f64),
    /// The player's best run, which may be this one.
    Best(Run),
}

enum Task {
    Crossout(crossout::Reviewer, Option<Outcome>),
    Match(place_match::Reviewer),
    BestRun(Tally),
    Streak(StreakCounter),
}

pub struct Appraiser {
    /// The last is done first, and a best run then takes the coach's place.
    tasks: Vec<Task>,
    appraisal: Appraisal,
}

impl Appraiser {
    pub fn new(result: &GameResult, store: &Store, today: Day) -> Self {
        let mut tasks = Vec::new();
        // A board from the calendar adds to no streak, so it shows none.
        if matches!(result.label.origin, Origin::Daily(day) if result.label.day <= day) {
            tasks.push(Task::Streak(StreakCounter::new(today)));
        }
        // A run that is left has no match in the coach's, so it too is set beside the best.
        let is_beside_best = matches!(result.score, Score::Points { run, end, .. }
            if run.is_some() || end == Some(Outcome::Left));
        if result.counts() && is_beside_best {
            tasks.push(Task::BestRun(Tally::new(store)));
        }
        tasks.extend(match (result.score, result.last_played()) {
            (Score::Points { end, .. }, Finished::Crossout(board)) => {
                crossout::Reviewer::new(board).map(|reviewer| Task::Crossout(reviewer, end))
            }
            (Score::Turns(_), Finished::Match(board)) => {
                place_match::Reviewer::new(board, Player::One).map(Task::Match)
            }
            _ => None,
        });
        Self {
            tasks,
            appraisal: Appraisal::default(),
        }
    }

    /// Does a slice of the work, and gives the appraisal once there is none left.
    pub fn step(&mut self, store: &Store) -> Option<Appraisal> {
        let appraisal = &mut self.appraisal;
        match self.tasks.last_mut() {
            None => return Some(*appraisal),
            Some(Task::Crossout(reviewer, end)) => {
                let review = reviewer.step()?;
                appraisal.play = (!review.guesses.is_empty()).then_some(Play {
                    skill: review.skill,
                    luck: review.luck,
                    missed: 0,
                });
                // The points kept by giving a board up are no match for a board played out.
                if let Some(Outcome::Won | Outcome::Lost) = end {
                    appraisal.against = review.coach_points.last().copied().map(Against::Coach);
                }
            }
            Some(Task::Match(reviewer)) => {
                let review = reviewer.step()?;
                appraisal.play = Some(Play {
                    skill: review.skill,
                    luck: review.luck,
                    missed: review.missed.len(),
                });
                appraisal.against = Some(Against::Par(review.par));
            }
            Some(Task::BestRun(tally)) => {
                appraisal.against = tally.step(store)?.best_run.map(Against::Best);
            }
            Some(Task::Streak(counter)) => {
                counter.step(store);
                appraisal.streak = Some(counter.current()?);
            }
        }
        self.tasks.pop();
        None
    }
}
