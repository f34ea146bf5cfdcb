//! Marking a class by replaying each hand-in, a step at a time.

use super::{Done, Mark, Row, Sheet, shelf};
use crate::analysis::place_match::Solvers;
use crate::analysis::{crossout, place_match};
use crate::play::Store;
use crate::play::result::{Finished, GameResult};
use crate::record::{BoardPlan, HandIn, Lesson, Record};
use crate::rules::place_match::Player;

/// Remembers the rows that it has made, so that one more hand-in costs one more row.
#[derive(Default)]
pub struct Marker {
    lesson: Option<Lesson>,
    rows: Vec<Row>,
    waiting: Vec<(String, HandIn)>,
    /// How many were waiting at the start.
    to_do: usize,
    /// The row under way, and its games.
    open: Option<(Row, Vec<Record>)>,
    board: Option<Board>,
    solvers: Solvers,
}

/// A finished board whose review is under way.
struct Board {
    done: Done,
    reviewer: Reviewer,
}

enum Reviewer {
    Crossout(Box<crossout::Reviewer>),
    Match(Box<place_match::Reviewer>),
    None,
}

impl Marker {
    /// Starts on a lesson's hand-ins as they now are.
    pub fn begin(&mut self, lesson: &Lesson, store: &Store) {
        if self.lesson.as_ref() != Some(lesson) {
            *self = Self::default();
            self.lesson = Some(lesson.clone());
        }
        let (rows, waiting) = (&mut self.rows, &mut self.waiting);
        *waiting = shelf::hand_ins(store, &lesson.id().to_string());
        rows.retain(|row| waiting.iter().any(|(id, _)| *id == row.id));
        waiting.retain(|(id, _)| rows.iter().all(|row| row.id != *id));
        (self.to_do, self.open, self.board) = (waiting.len(), None, None);
    }

    /// Does a little more, and gives the sheet once every row is made.
    pub fn step(&mut self) -> Option<Sheet> {
        if let Some((row, games)) = &mut self.open {
            match (&mut self.board, games.get(row.marks.len())) {
                (Some(board), _) => {
                    board.review(&mut self.solvers)?;
                    row.marks
                        .extend(self.board.take().map(|board| Mark::Done(board.done)));
                }
                (None, Some(game)) => match GameResult::of(game) {
                    Some(result) => self.board = Some(Board::new(&result, game)),
                    None if game.game.steps() == 0 => row.marks.push(Mark::NotBegun),
                    None => row.marks.push(Mark::UnderWay),
                },
                (None, None) => self.rows.extend(self.open.take().map(|(row, _)| row)),
            }
            return None;
        }
        let Some((id, hand_in)) = self.waiting.pop() else {
            return Some(self.sheet());
        };
        let row = Row {
            id,
            name: hand_in.name().into(),
            pupil: hand_in.pupil(),
            has_namesake: false,
            marks: Vec::new(),
        };
        self.open = Some((row, hand_in.replay(self.lesson.as_ref()?)?));
        None
    }

    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.waiting.len() as f64 / self.to_do.max(1) as f64
    }

    fn sheet(&mut self) -> Sheet {
        // What the solvers remember may be megabytes.
        self.solvers = Solvers::default();
        let mut rows = self.rows.clone();
        for row in &mut rows {
            let is_namesake = |other: &Row| other.pupil == row.pupil && other.id != row.id;
            row.has_namesake = self.rows.iter().any(is_namesake);
        }
        let tasks = self.lesson.iter().flat_map(Lesson::tasks);
        Sheet {
            boards: tasks.map(BoardPlan::of).collect(),
            rows,
        }
    }
}

impl Board {
    fn new(result: &GameResult, record: &Record) -> Self {
        let finished = result.last_played();
        let reviewer = match finished {
            _ if finished.finds().is_empty() => None,
            Finished::Crossout(board) => {
                crossout::Reviewer::new(board).map(|reviewer| Reviewer::Crossout(reviewer.into()))
            }
            Finished::Match(board) => place_match::Reviewer::new(board, Player::One)
                .map(|reviewer| Reviewer::Match(reviewer.into())),
        };
        let done = Done {
            score: result.score,
            findings: result.findings.clone(),
            awaits_name: record
                .game
                .place_match()
                .is_some_and(|game| game.awaits_name()),
            coached: result.label.coached,
            skill: None,
            par: None,
            missed: Vec::new(),
        };
        Self {
            done,
            reviewer: reviewer.unwrap_or(Reviewer::None),
        }
    }

    /// Does a slice of the review, and gives `Some` once there is none left.
    fn review(&mut self, solvers: &mut Solvers) -> Option<()> {
        match &mut self.reviewer {
            Reviewer::None => {}
            Reviewer::Crossout(reviewer) => self.done.skill = Some(reviewer.step_to_skill()?),
            Reviewer::Match(reviewer) => {
                let review = reviewer.step_to_skill(solvers)?;
                (self.done.skill, self.done.par) = (Some(review.skill), Some(review.par));
                let missed = review.missed.iter();
                self.done.missed = missed.filter_map(|one| one.face.country()).collect();
            }
        }
        Some(())
    }
}
