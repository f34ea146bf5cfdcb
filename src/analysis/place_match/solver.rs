//! Expectimax over [`State`]s, with every value remembered.

use rustc_hash::FxHashMap;

use super::state::{EMPTY, Goal, Pick, State};
use crate::rules::place_match::{Stock, Turning, View};

/// Worse than any value; the worth of a pick that is not allowed.
pub const BARRED: f64 = f64::NEG_INFINITY;

/// The new values that one slice of work may find: a few milliseconds on a slow phone.
const VALUES_IN_A_SLICE: usize = 500;

/// Values states and picks. Every value is the mover's, and more is better.
#[derive(Clone, Debug)]
pub struct Solver {
    turning: Turning,
    stock: Stock,
    /// By [`State::key`]. The keys are well mixed already, so the cheapest hash will do.
    memo: FxHashMap<u64, f64>,
    /// During a slice, how many more values may be found.
    allowance: Option<usize>,
}

impl Solver {
    /// A solver for the rules by which this board is played.
    pub fn new(view: &View) -> Self {
        Self {
            turning: view.turning,
            stock: view.stock(),
            memo: FxHashMap::default(),
            allowance: None,
        }
    }

    /// Whether what it remembers holds for this board too.
    pub fn suits(&self, view: &View) -> bool {
        (self.turning, self.stock) == (view.turning, view.stock())
    }

    /// Tries `work`, and gives up if it needs too many new values. Those that it found are kept, so
    /// the next try gets further, and the last gives just what an unbroken one would have.
    pub fn in_one_slice<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.allowance = Some(VALUES_IN_A_SLICE);
        let result = work(self);
        (self.allowance.take() != Some(0)).then_some(result)
    }

    /// The value at the start of a turn.
    pub fn value(&mut self, state: &State) -> f64 {
        self.recall(state.key(), state, Self::best_turn)
    }

    /// The worth of a first pick, if the second is well chosen.
    pub fn first(&mut self, state: &State, first: Pick) -> f64 {
        if first == Pick::Unseen && self.turning == Turning::OneAtATime {
            self.average(state, |solver, state, kind| {
                solver.best_second(state, Pick::Seen(kind), true)
            })
        } else {
            self.best_second(state, first, false)
        }
    }

    /// The worth of the best second pick. `is_news` says that the first showed an unseen card.
    pub fn best_second(&mut self, state: &State, first: Pick, is_news: bool) -> f64 {
        let mut best = BARRED;
        let mut consider = |second| {
            if may_follow(state, first, second, is_news) {
                best = best.max(self.turn(state, first, second));
            }
        };
        if state.unseen > u8::from(first == Pick::Unseen) {
            consider(Pick::Unseen);
        }
        if let Pick::Seen(own) = first {
            if state.has_pair(own) {
                consider(first);
            }
            // All the seen cards that do not match come to the same, so one will do.
            if let Some(kind) = state.mismatch_for(own) {
                consider(Pick::Seen(kind));
            }
        } else {
            for kind in 0..state.kinds() {
                if state.tally(kind).seen > 0 {
                    consider(Pick::Seen(kind));
                }
            }
        }
        best
    }

    /// The worth of a turn with these two picks.
    pub fn turn(&mut self, state: &State, first: Pick, second: Pick) -> f64 {
        match (first, second) {
            (Pick::Seen(one), Pick::Seen(other)) => {
                self.end_turn(state, (one == other && one != EMPTY).then_some(one))
            }
            (Pick::Seen(kind), Pick::Unseen) | (Pick::Unseen, Pick::Seen(kind)) => {
                self.gamble(state, kind)
            }
            (Pick::Unseen, Pick::Unseen) => self.average(state, Self::gamble),
        }
    }

    /// A remembered value, or else a new one. Once a slice is spent, new ones are meaningless, and
    /// are not remembered.
    #[inline(always)]
    fn recall(&mut self, key: u64, state: &State, find: fn(&mut Self, &State) -> f64) -> f64 {
        if let Some(&value) = self.memo.get(&key) {
            return value;
        }
        if self.allowance == Some(0) {
            return 0.0;
        }
        let value = find(self, state);
        if self.allowance != Some(0) {
            self.allowance = self.allowance.map(|values| values - 1);
            self.memo.insert(key, value);
        }
        value
    }

    fn best_turn(&mut self, state: &State) -> f64 {
        if state.is_over() {
            return match state.goal {
                Goal::Win => state.lead.signum().into(),
                Goal::Speed | Goal::Lead => 0.0,
            };
        }
        if let Some(kind) = (0..state.kinds()).find(|&kind| state.must_take(kind)) {
            return self.end_turn(state, Some(kind));
        }
        let mut best = BARRED;
        if state.unseen > 0 {
            best = self.first(state, Pick::Unseen);
        }
        for kind in 0..state.kinds() {
            // Alone, a seen card is only worth picking first for its pair.
            if state.has_pair(kind) {
                best = best.max(self.end_turn(state, Some(kind)));
            }
            if state.goal != Goal::Speed && state.tally(kind).seen > 0 {
                best = best.max(self.first(state, Pick::Seen(kind)));
            }
        }
        best
    }

    /// The worth of a seen card of this kind with an unseen card.
    ///
    /// The average over the unseen card is the same for every kind but for the one term in which
    /// the two match. Remembering it makes a state cost its number of kinds, not their square.
    fn gamble(&mut self, state: &State, kind: usize) -> f64 {
        let as_a_miss = self.recall(!state.key(), state, |solver, state| {
            solver.average(state, |solver, state, _| solver.end_turn(state, None))
        });
        if kind == EMPTY || state.tally(kind).unseen == 0 {
            return as_a_miss;
        }
        let matching = state.reveal(kind);
        let gain = self.end_turn(&matching, Some(kind)) - self.end_turn(&matching, None);
        as_a_miss + state.chance(kind) * gain
    }

    fn end_turn(&mut self, state: &State, matched: Option<usize>) -> f64 {
        let next = self.value(&state.end_turn(matched));
        let pairs = f64::from(u8::from(matched.is_some()));
        match state.goal {
            Goal::Speed => next + pairs - 1.0,
            Goal::Lead if matched.is_some() && self.stock.gives_another_go() => pairs + next,
            Goal::Lead => pairs - next,
            Goal::Win => -next,
        }
    }

    /// The average of `worth` over what an unseen card may prove to be.
    #[inline(always)]
    fn average(&mut self, state: &State, worth: fn(&mut Self, &State, usize) -> f64) -> f64 {
        let mut sum = 0.0;
        for kind in 0..state.kinds() {
            if state.tally(kind).unseen > 0 {
                sum += state.chance(kind) * worth(self, &state.reveal(kind), kind);
            }
        }
        sum
    }
}

/// Whether best play considers this second pick. With no limit on turns it takes the pairs that
/// it must, and never spends a turn on two old cards that do not match.
pub fn may_follow(state: &State, first: Pick, second: Pick, is_news: bool) -> bool {
    let (Pick::Seen(kind), None) = (first, state.turns_left) else {
        return true;
    };
    if state.must_take(kind) {
        return second == first;
    }
    let matches = second == first && kind != EMPTY;
    // Alone, there is no one from whom to keep a new card.
    let may_play_safe = is_news && state.goal != Goal::Speed;
    matches || second == Pick::Unseen || may_play_safe || state.unseen == 0
}
