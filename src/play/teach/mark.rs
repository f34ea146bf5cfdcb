//! How one pupil did on one board, from their moves alone. No review goes into it.

use crate::play::result::{Finished, GameResult, Score};
use crate::record::Record;
use crate::rules::Country;
use crate::rules::crossout::Outcome;
use crate::rules::place_match::mystery::Finding;
use crate::rules::place_match::{Face, Turning, View};

/// A board of Place Match that took more than this many times par is a struggle.
const NEAR_PAR: f64 = 1.25;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    NotBegun,
    UnderWay,
    Done(Done),
}

/// What the table needs of a board's `GameResult`.
#[derive(Clone, Debug, PartialEq)]
pub struct Done {
    pub score: Score,
    /// The mysteries that are settled so far.
    pub findings: Vec<Finding>,
    /// Whether a mystery was still waiting for its name.
    pub awaits_name: bool,
    pub coached: bool,
    /// A mystery goes well if it is named, any other Place Match if it is near par, and Crossout
    /// if it is cleared.
    pub went_well: bool,
    /// A deck's countries of which a card was turned, but not its partner, which had been seen.
    pub missed: Vec<Country>,
}

impl Mark {
    /// `par` is that of a board of Place Match with no mystery.
    pub(super) fn of(record: &Record, par: Option<f64>) -> Self {
        let Some(result) = GameResult::of(record) else {
            return match record.game.steps() {
                0 => Self::NotBegun,
                _ => Self::UnderWay,
            };
        };
        let cards = record.game.place_match();
        let awaits_name = cards.is_some_and(|game| game.awaits_name());
        let findings = cards.map_or(Vec::new(), |game| game.findings());
        let went_well = match result.score {
            _ if awaits_name => false,
            _ if !findings.is_empty() => findings.iter().all(|one| one.is_named),
            Score::Turns(turns) => par.is_none_or(|par| turns as f64 <= par * NEAR_PAR),
            Score::Points { end, .. } => end == Some(Outcome::Won),
            Score::Contest { .. } => true,
        };
        Self::Done(Done {
            score: result.score,
            awaits_name,
            coached: result.label.coached,
            went_well,
            missed: match result.last_played() {
                Finished::Match(board) => missed_countries(board.view()),
                Finished::Crossout(_) => Vec::new(),
            },
            findings,
        })
    }

    pub fn scored(&self) -> Option<&Done> {
        match self {
            Self::Done(done) => Some(done),
            Self::NotBegun | Self::UnderWay => None,
        }
    }

    /// The same, unless a mystery was still waiting for its name.
    pub fn ended(&self) -> Option<&Done> {
        self.scored().filter(|done| !done.awaits_name)
    }

    /// The same again, unless the board was given up.
    pub fn finished(&self) -> Option<&Done> {
        self.ended().filter(|done| !done.score.was_left())
    }
}

impl Done {
    /// The less, the better.
    pub(super) fn rank(&self) -> [i64; 3] {
        let named = self.findings.iter().filter(|one| one.is_named);
        let clues: usize = named.clone().map(|one| one.clues).sum();
        match self.score {
            Score::Turns(turns) => [-(named.count() as i64), clues as i64, turns as i64],
            Score::Points { points, .. } => [
                self.score.was_left().into(),
                (!self.went_well).into(),
                -i64::from(points),
            ],
            Score::Contest { .. } => [0; 3],
        }
    }
}

fn missed_countries(view: &View) -> Vec<Country> {
    let mut seen: Vec<Option<Face>> = vec![None; view.cards.len()];
    let mut missed = Vec::new();
    for turn in &view.turns {
        let [(first, face), _] = turn.picks;
        let knows_card = view.turning == Turning::OneAtATime || seen[first].is_some();
        let is_partner = |at: usize| at != first && seen[at].is_some_and(|it| it.matches(face));
        if !turn.is_match() && knows_card && (0..seen.len()).any(is_partner) {
            missed.extend(face.country());
        }
        for (at, face) in turn.picks {
            seen[at] = Some(face);
        }
    }
    missed
}
