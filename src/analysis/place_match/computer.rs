use super::coach::choose;
use super::situation::{Situation, last_seen};
use super::solver::Solver;
use super::state::{EMPTY, Pick};
use crate::rules::Dice;
use crate::rules::place_match::{Level, Phase, View};

/// How much a player short of perfect can call to mind at each pick.
struct Memory {
    /// The cards of this many latest turns, surely.
    turns: usize,
    /// Each older card, this many times in a hundred.
    percent: usize,
}

const FORGETFUL: Memory = Memory {
    turns: 0,
    percent: 25,
};
const FAIR: Memory = Memory {
    turns: 2,
    percent: 50,
};

/// The computer's next pick, unless the board is in a pause or over.
///
/// It depends on nothing but the view and the dice, and keeps nothing from one pick to the next.
pub fn computer_pick(view: &View, level: Level, dice: &mut Dice) -> Option<usize> {
    pick_by(view, level, dice, &mut Solver::new(view))
}

pub(super) fn pick_by(
    view: &View,
    level: Level,
    dice: &mut Dice,
    solver: &mut Solver,
) -> Option<usize> {
    if matches!(view.phase, Phase::Pause | Phase::Over) {
        return None;
    }
    let mut situation = Situation::of(view);
    let pick = match level {
        Level::Forgetful => FORGETFUL.choose(&mut situation, view, dice),
        Level::Fair => FAIR.choose(&mut situation, view, dice),
        Level::Perfect => choose(&situation, solver)?.0,
    };
    let picks = &situation.picks;
    let mut positions: Vec<usize> = (0..picks.len()).filter(|&at| picks[at].is_some()).collect();
    // Where no card is left to be curious about, any will do.
    if picks.contains(&Some(pick)) {
        positions.retain(|&at| picks[at] == Some(pick));
    }
    Some(positions[dice.below(positions.len())])
}

impl Memory {
    /// Forgets, then takes a pair if one is still known, and otherwise a card that is not.
    fn choose(&self, situation: &mut Situation, view: &View, dice: &mut Dice) -> Pick {
        for (at, pick) in situation.picks.iter_mut().enumerate() {
            let is_old =
                last_seen(view, at).is_some_and(|turn| turn + self.turns < view.turns.len());
            if pick.is_some() && is_old && dice.below(100) >= self.percent {
                *pick = Some(Pick::Unseen);
            }
        }
        for kind in EMPTY + 1..situation.state.kinds() {
            let pick = Some(Pick::Seen(kind));
            let known = situation.picks.iter().filter(|at| **at == pick).count();
            if (situation.first.is_none() && known >= 2) || (situation.first == pick && known >= 1)
            {
                return Pick::Seen(kind);
            }
        }
        Pick::Unseen
    }
}
