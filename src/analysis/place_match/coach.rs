use super::situation::{Situation, fresh_turns, told_letters};
use super::solver::{BARRED, Solver};
use super::state::Pick;
use crate::rules::place_match::{Phase, View};

/// Worths closer than this differ only by rounding.
pub(super) const TIE: f64 = 1e-9;

/// The pick that best play would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The card to pick, from 0.
    pub position: usize,
    /// What speaks for it.
    pub reason: Reason,
}

/// Why a card is the one to pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is half of a pair that has been seen.
    Pair,
    /// It matches the card just picked.
    Partner,
    /// It has not been seen, and an unseen card teaches most.
    New,
    /// It has been seen, and that is better here than an unseen card.
    Safe,
}

/// The turns that best play takes on average, alone, with this board's cards and turning.
///
/// `None` while a mystery's board is in play, since par would tell whether a letter repeats.
pub fn par(view: &View) -> Option<f64> {
    par_by(view, &mut Solver::new(view))
}

/// The best next pick, unless the board is over. In a pause, it is the next turn's first.
pub fn hint(view: &View) -> Option<Hint> {
    hint_by(view, &mut Solver::new(view))
}

pub(super) fn par_by(view: &View, solver: &mut Solver) -> Option<f64> {
    let is_told = view.phase == Phase::Over || view.places.iter().all(Option::is_some);
    is_told.then(|| fresh_turns(view, &told_letters(view), solver))
}

pub(super) fn hint_by(view: &View, solver: &mut Solver) -> Option<Hint> {
    if view.phase == Phase::Over {
        return None;
    }
    let situation = Situation::of(view);
    let (pick, reason) = choose(&situation, solver)?;
    let position = situation.picks.iter().position(|at| *at == Some(pick))?;
    Some(Hint { position, reason })
}

/// The best pick. Among equals, a pair comes first, then an unseen card.
pub(super) fn choose(situation: &Situation, solver: &mut Solver) -> Option<(Pick, Reason)> {
    let (mut best, mut choice) = (BARRED, None);
    let picks = situation.choices();
    for reason in [Reason::Pair, Reason::Partner, Reason::New, Reason::Safe] {
        for &pick in &picks {
            let takes_pair = situation.takes_pair(pick);
            let worth = match (reason, situation.first) {
                (Reason::Pair, None) | (Reason::Partner, Some(_)) if takes_pair => {
                    solver.turn(&situation.state, pick, pick)
                }
                (Reason::New, _) if pick == Pick::Unseen => situation.merit(solver, pick),
                (Reason::Safe, _) if pick != Pick::Unseen => situation.merit(solver, pick),
                _ => BARRED,
            };
            if worth > best + TIE {
                (best, choice) = (worth, Some((pick, reason)));
            }
        }
    }
    choice
}
