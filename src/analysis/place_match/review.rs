use super::coach::{TIE, choose};
use super::situation::{Situation, fresh_turns};
use super::solver::Solver;
use super::state::{Goal, Pick};
use crate::analysis::percent;
use crate::rules::place_match::{Board, Face, Move, Phase, Player, Seats, Turn};

/// How one player played a finished board.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The turns that best play takes on average, alone, with the same cards.
    pub par: f64,
    /// The turns that the player took.
    pub turns: usize,
    /// The turns that found no pair, though one had been seen and it was right to take it.
    pub missed: Vec<Missed>,
    /// How much of what was at stake in their picks the player kept, whatever came of them: 0 to
    /// 100.
    pub skill: u8,
    /// The turns that the fall of the cards saved; on a shared board, the pairs that it gained.
    pub luck: f64,
}

/// A pair that had been seen and was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missed {
    /// The turn's index in the view's `turns`.
    pub turn: usize,
    /// What one of the pair's cards showed: its letter, or a face of its country.
    pub face: Face,
    /// Where the pair lay, from 0, in reading order.
    pub positions: [usize; 2],
}

impl Review {
    /// Reviews a board all at once, if it is over and this player played on it.
    pub fn of(board: &Board, player: Player) -> Option<Self> {
        let mut reviewer = Reviewer::new(board, player)?;
        loop {
            if let Some(review) = reviewer.step() {
                return Some(review);
            }
        }
    }
}

/// Makes a [`Review`] a slice at a time, so that a page stays responsive.
#[derive(Clone, Debug)]
pub struct Reviewer {
    turns: Vec<Turn>,
    solver: Solver,
    progress: Progress,
}

/// A review as far as it has got.
#[derive(Clone, Debug)]
struct Progress {
    player: Player,
    replay: Board,
    /// The gaps between the best pick and the worst, summed.
    at_stake: f64,
    /// The gaps between the player's pick and the worst, summed.
    kept: f64,
    review: Review,
}

impl Reviewer {
    /// Starts on a board, if it is over and this player played on it.
    pub fn new(board: &Board, player: Player) -> Option<Self> {
        let view = board.view();
        let turns = view.turns_taken(player);
        let progress = Progress {
            player,
            replay: Board::new(board.deal().clone(), view.turning, view.seats),
            at_stake: 0.0,
            kept: 0.0,
            review: Review {
                par: 0.0,
                turns,
                missed: Vec::new(),
                skill: 100,
                luck: 0.0,
            },
        };
        (view.phase == Phase::Over && turns > 0).then(|| Self {
            turns: view.turns.clone(),
            solver: Solver::new(view),
            progress,
        })
    }

    /// Does one slice of the work, and returns the review once there is none left.
    pub fn step(&mut self) -> Option<Review> {
        self.progress.slice(&self.turns, &mut self.solver)
    }
}

impl Progress {
    fn slice(&mut self, turns: &[Turn], solver: &mut Solver) -> Option<Review> {
        // On a copy, which is thrown away if the slice ends before the move is weighed.
        let mut next = self.clone();
        let review = solver.in_one_slice(|solver| next.advance(turns, solver))?;
        *self = next;
        review
    }

    /// Goes through the next move, or finishes the review if there is none.
    fn advance(&mut self, turns: &[Turn], solver: &mut Solver) -> Option<Review> {
        let view = self.replay.view();
        let Some(&turn) = turns.get(view.turns.len()) else {
            self.review.par = fresh_turns(view, &self.replay.deal().letters(), solver);
            return Some(self.review.clone());
        };
        if view.phase == Phase::Pause {
            self.play(Move::Continue);
            return None;
        }
        let (position, _) = turn.picks[usize::from(view.phase != Phase::First)];
        if turn.player == self.player {
            self.judge(position, turn, solver);
        }
        self.weigh_luck(position, solver);
        None
    }

    /// Sets a pick beside the others, by what the player could know.
    fn judge(&mut self, position: usize, turn: Turn, solver: &mut Solver) -> Option<()> {
        let situation = Situation::of(self.replay.view());
        let (advised, _) = choose(&situation, solver)?;
        let best = situation.worth(solver, advised);
        let mut worst = best;
        for pick in situation.choices() {
            worst = worst.min(situation.worth(solver, pick));
        }
        if best - worst > TIE {
            self.at_stake += best - worst;
            self.kept += situation
                .worth(solver, situation.picks[position]?)
                .min(best)
                - worst;
            self.review.skill = percent(self.kept, self.at_stake);
        }
        if !turn.is_match() && situation.takes_pair(advised) {
            self.note_miss(&situation, advised);
        }
        Some(())
    }

    /// Keeps one pair for each turn: the first card's own, if its partner had been seen.
    fn note_miss(&mut self, situation: &Situation, pair: Pick) -> Option<()> {
        let view = self.replay.view();
        let mut halves = (0..view.cards.len()).filter(|&at| situation.picks[at] == Some(pair));
        let one = halves.next()?;
        let other = match view.phase {
            Phase::Second(first) => first,
            _ => halves.next()?,
        };
        let (turn, face) = (view.turns.len(), view.seen(one)?);
        self.review.missed.pop_if(|missed| missed.turn == turn);
        self.review.missed.push(Missed {
            turn,
            face,
            positions: [one.min(other), one.max(other)],
        });
        Some(())
    }

    /// Makes a pick, and counts how far what it showed moved the player's prospects.
    fn weigh_luck(&mut self, position: usize, solver: &mut Solver) {
        let expected = self.prospects(Some(position), solver);
        self.play(Move::Pick(position));
        self.review.luck += self.prospects(None, solver) - expected;
    }

    /// The player's expected result, now or after a pick whose card has yet to show. It uses a
    /// mystery's true letters, without which luck would not average zero.
    fn prospects(&self, position: Option<usize>, solver: &mut Solver) -> f64 {
        let view = self.replay.view();
        let goal = match view.seats {
            Seats::Shared { .. } => Goal::Lead,
            Seats::Solo | Seats::Own(_) => Goal::Speed,
        };
        let situation = Situation::with(view, &self.replay.deal().letters(), goal);
        let ahead = match position.and_then(|at| situation.picks[at]) {
            Some(pick) => situation.worth(solver, pick),
            None => situation.value(solver),
        };
        if goal == Goal::Speed {
            return ahead - (view.turns.len() - view.pairs(self.player)) as f64;
        }
        // A pair that changes hands moves the lead by two.
        let pairs = (f64::from(situation.state.lead) + ahead) / 2.0;
        if view.next_to_pick() == self.player {
            pairs
        } else {
            -pairs
        }
    }

    fn play(&mut self, next: Move) {
        let played = self.replay.play(next);
        assert!(played.is_ok(), "a review makes only legal moves");
    }
}
