//! Marking a class by replaying each hand-in, a step at a time.

use std::collections::BTreeMap;

use super::{Handle, Mark, MarkSheet, Row, shelf};
use crate::analysis::place_match::Analyst;
use crate::play::Store;
use crate::record::{HandIn, HandInId, Lesson, Link, Plan};
use crate::rules::place_match::View;

/// Remembers the rows that it has made, so that one more hand-in costs one more row.
pub struct Marker {
    lesson: Lesson,
    /// For each board so far. Par is the board's, and so is found once for the class.
    pars: Vec<Option<f64>>,
    analyst: Analyst,
    rows: BTreeMap<HandInId, Row>,
    waiting: BTreeMap<HandInId, HandIn>,
    /// How many were waiting at the start.
    to_do: usize,
}

impl Marker {
    pub fn new(lesson: &Lesson) -> Self {
        Self {
            lesson: lesson.clone(),
            pars: Vec::new(),
            analyst: Analyst::new(),
            rows: BTreeMap::new(),
            waiting: BTreeMap::new(),
            to_do: 0,
        }
    }

    pub fn is_for(&self, lesson: &Lesson) -> bool {
        self.lesson.id() == lesson.id()
    }

    /// Starts on the hand-ins as they now are.
    pub fn begin(&mut self, store: &Store) {
        let roll = shelf::hand_ins(store, self.lesson.id());
        self.waiting.clear();
        self.waiting
            .extend(roll.iter().map(|one| (one.id(), one.clone())));
        self.rows.retain(|id, _| self.waiting.remove(id).is_some());
        self.to_do = self.waiting.len();
    }

    /// Does a little more, and gives the sheet once every row is made.
    pub fn step(&mut self) -> Option<MarkSheet> {
        if !self.has_work() {
            // What it remembers may be megabytes.
            self.analyst = Analyst::new();
            let rows = self.rows.values().cloned().collect();
            return Some(MarkSheet::new(Plan::of(&self.lesson).boards, rows));
        }
        if let Some(board) = self.lesson.boards().get(self.pars.len()) {
            match view_with_par(board) {
                Some(view) if self.analyst.study(view) => self.pars.push(self.analyst.par(view)),
                Some(_) => {}
                None => self.pars.push(None),
            }
        } else if let Some((id, hand_in)) = self.waiting.pop_first() {
            self.rows.extend(self.row(&hand_in).map(|row| (id, row)));
        }
        None
    }

    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.waiting.len() as f64 / self.to_do.max(1) as f64
    }

    fn row(&self, hand_in: &HandIn) -> Option<Row> {
        let records = hand_in.replay(&self.lesson)?;
        let boards = records.iter().zip(&self.pars);
        Some(Row {
            handle: Handle::of(hand_in),
            name: hand_in.name().into(),
            has_namesake: false,
            marks: boards.map(|(record, par)| Mark::of(record, *par)).collect(),
        })
    }
}

/// Crossout has no par, and a mystery is judged by its name.
fn view_with_par(board: &Link) -> Option<&View> {
    let view = board.game.place_match()?.board().view();
    view.places.iter().all(Option::is_some).then_some(view)
}
