//! From a [`View`] to the solver's [`State`], and from its picks back to positions.

use super::solver::{BARRED, Solver, may_follow};
use super::state::{EMPTY, Goal, Pick, State, Tally};
use crate::rules::Letter;
use crate::rules::place_match::{Face, Phase, Seats, Size, View};

/// Longer games are treated as having no limit, which bounds the solver's work.
const MOST_TURNS_EACH: usize = 8;

/// What a player with a perfect memory knows before a pick.
pub struct Situation {
    pub state: State,
    /// What each position would be as a pick; `None` if it cannot be picked.
    pub picks: Vec<Option<Pick>>,
    /// This turn's first pick, once it is made.
    pub first: Option<Pick>,
    /// Whether that pick showed a card for the first time.
    is_news: bool,
}

impl Situation {
    /// The situation as the player sees it.
    pub fn of(view: &View) -> Self {
        let goal = match (view.seats, turns_left(view)) {
            (Seats::Solo | Seats::Own(_), _) => Goal::Speed,
            (Seats::Shared { .. }, None) => Goal::Lead,
            (Seats::Shared { .. }, Some(_)) => Goal::Win,
        };
        Self::with(view, &told_letters(view), goal)
    }

    /// The situation of a player with this goal, who has been told of a pair of each of `letters`.
    pub fn with(view: &View, letters: &[Letter], goal: Goal) -> Self {
        let mover = view.next_to_pick();
        let lead = view.pairs(mover) as i8 - view.pairs(mover.other()) as i8;
        let mut state = State::new(goal, turns_left(view), lead);
        let mut picks = vec![Some(Pick::Unseen); view.cards.len()];
        let faces = seen_faces(view);
        for (kind, (face, mut unseen)) in census(view, &faces, letters).into_iter().enumerate() {
            let mut seen = 0;
            for (at, pick) in picks.iter_mut().enumerate() {
                if face.is_some() && faces[at] == face {
                    let is_matched = view.cards[at].owner().is_some();
                    *pick = (!is_matched).then_some(Pick::Seen(kind));
                    seen += u8::from(!is_matched);
                    unseen -= 1;
                }
            }
            state.add(Tally { unseen, seen });
        }
        if let Some(gap) = view.gap() {
            picks[gap] = None;
        }
        let (mut first, mut is_news) = (None, false);
        if let Phase::Second(at) = view.phase {
            first = picks[at].take();
            is_news = last_seen(view, at).is_none();
        }
        Self {
            state,
            picks,
            first,
            is_news,
        }
    }

    /// Each pick that can be made, once, in the order of the positions.
    pub fn choices(&self) -> Vec<Pick> {
        let mut choices = Vec::new();
        for &pick in self.picks.iter().flatten() {
            if !choices.contains(&pick) {
                choices.push(pick);
            }
        }
        choices
    }

    /// The worth of a pick, if play is at its best from then on.
    pub fn worth(&self, solver: &mut Solver, pick: Pick) -> f64 {
        match self.first {
            None => solver.first(&self.state, pick),
            Some(first) => solver.turn(&self.state, first, pick),
        }
    }

    /// The worth of the best pick.
    pub fn value(&self, solver: &mut Solver) -> f64 {
        match self.first {
            None => solver.value(&self.state),
            Some(first) => solver.best_second(&self.state, first, self.is_news),
        }
    }

    /// Whether a pick is, or begins, the taking of a pair that has been seen.
    pub fn takes_pair(&self, pick: Pick) -> bool {
        let is_pair = matches!(pick, Pick::Seen(kind) if self.state.has_pair(kind));
        is_pair && self.first.is_none_or(|first| first == pick)
    }

    /// Like [`Self::worth`], but [`BARRED`] for a pick that best play does not consider.
    pub fn merit(&self, solver: &mut Solver, pick: Pick) -> f64 {
        let is_considered = match self.first {
            Some(first) => may_follow(&self.state, first, pick, self.is_news),
            None => {
                let state = &self.state;
                self.takes_pair(pick) || !(EMPTY..state.kinds()).any(|kind| state.must_take(kind))
            }
        };
        if is_considered {
            self.worth(solver, pick)
        } else {
            BARRED
        }
    }
}

/// The value of a fresh board with these letters, in turns.
pub fn fresh_turns(view: &View, letters: &[Letter], solver: &mut Solver) -> f64 {
    let mut state = State::new(Goal::Speed, None, 0);
    for (_, unseen) in census(view, &seen_faces(view), letters) {
        state.add(Tally { unseen, seen: 0 });
    }
    view.all_pairs() as f64 - solver.value(&state)
}

/// The letters of the places that are no mystery.
pub fn told_letters(view: &View) -> Vec<Letter> {
    let mut letters = Vec::new();
    for place in view.places.iter().flatten() {
        letters.extend_from_slice(&place.letters());
    }
    letters
}

/// The index of the latest finished turn that showed this position.
pub fn last_seen(view: &View, position: usize) -> Option<usize> {
    let mut turns = view.turns.iter();
    turns.rposition(|turn| turn.picks[0].0 == position || turn.picks[1].0 == position)
}

fn turns_left(view: &View) -> Option<u8> {
    let Seats::Shared { turns_each, .. } = view.seats else {
        return None;
    };
    let each = turns_each.filter(|each| *each <= MOST_TURNS_EACH && view.size == Size::SMALL)?;
    Some((2 * each).saturating_sub(view.turns.len()) as u8)
}

/// The kind of each card that has been seen.
fn seen_faces(view: &View) -> Vec<Option<Face>> {
    let kind = |at| view.seen(at).map(Face::kind);
    (0..view.cards.len()).map(kind).collect()
}

/// Each kind's face and its number of cards, the empty ones first.
///
/// A mystery is taken to repeat no letter until the cards show that it does. Its letters that have
/// not been seen yet have no face. A deck, which tells of no country and repeats none, is the same.
fn census(view: &View, seen: &[Option<Face>], letters: &[Letter]) -> Vec<(Option<Face>, u8)> {
    let mut unclaimed = 2 * view.all_pairs() as u8;
    let cards = view.cards.len() as u8 - u8::from(view.gap().is_some());
    let mut kinds = vec![(Some(Face::Empty), cards - unclaimed)];
    for letter in ('A'..='Z').filter_map(Letter::new) {
        let face = Some(Face::Letter(letter));
        let told = letters.iter().filter(|told| **told == letter).count();
        let shown = seen.iter().filter(|seen| **seen == face).count();
        let cards = 2 * told.max(shown.div_ceil(2)) as u8;
        if cards > 0 {
            kinds.push((face, cards));
            unclaimed -= cards;
        }
    }
    for &face in seen {
        if face.and_then(Face::country).is_some() && !kinds.contains(&(face, 2)) {
            kinds.push((face, 2));
            unclaimed -= 2;
        }
    }
    for _ in 0..unclaimed / 2 {
        kinds.push((None, 2));
    }
    kinds
}
