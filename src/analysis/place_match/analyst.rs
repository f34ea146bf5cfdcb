use super::coach::{Hint, hint_by, par_by};
use super::computer::pick_by;
use super::solver::Solver;
use crate::rules::place_match::{Level, Seats, View};
use crate::rules::{Dice, Place};

/// Solves a board once, a slice at a time if need be, and then answers from memory.
///
/// The functions of the same names as its methods solve the board anew at every call.
#[derive(Clone, Debug, Default)]
pub struct Analyst {
    solver: Option<Solver>,
    /// The places that the solver has worked on. It is dropped for others, which bounds its size.
    places: Vec<Option<Place>>,
}

impl Analyst {
    /// An analyst that has worked nothing out yet.
    pub const fn new() -> Self {
        Self {
            solver: None,
            places: Vec::new(),
        }
    }

    /// Does one slice of the work that this view's hint, perfect pick and solo par need, and says
    /// whether all of it is done. It changes no answer, only how long the answer takes.
    pub fn study(&mut self, view: &View) -> bool {
        let work = |solver: &mut Solver| {
            hint_by(view, solver);
            if view.seats == Seats::Solo {
                par_by(view, solver);
            }
        };
        self.solver(view).in_one_slice(work).is_some()
    }

    /// As [`par`](super::par).
    pub fn par(&mut self, view: &View) -> Option<f64> {
        par_by(view, self.solver(view))
    }

    /// As [`hint`](super::hint).
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        hint_by(view, self.solver(view))
    }

    /// As [`computer_pick`](super::computer_pick).
    pub fn computer_pick(&mut self, view: &View, level: Level, dice: &mut Dice) -> Option<usize> {
        pick_by(view, level, dice, self.solver(view))
    }

    fn solver(&mut self, view: &View) -> &mut Solver {
        self.solver
            .take_if(|solver| !solver.suits(view) || self.places != view.places);
        self.solver.get_or_insert_with(|| {
            self.places.clone_from(&view.places);
            Solver::new(view)
        })
    }
}
