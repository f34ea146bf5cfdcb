//! How one cell looks and sounds.

use crate::play::CrossoutScene;
use crate::rules::crossout::{Cell, Range, View};
use crate::text::{self, crossout as words};

const TINTS: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Look {
    pub state: State,
    pub main: String,
    pub small: String,
    pub spoken: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// In play, and showing nothing of its number.
    Live,
    Range {
        /// Cells with the same range share a colour.
        tint: usize,
        /// Whether its number is higher than the last guess, once there is one.
        is_higher: Option<bool>,
    },
    Hit,
    Cleared {
        /// How far it is from the hit that cleared it, which times the sweep.
        steps: Option<usize>,
    },
    /// Still live when the board ended.
    Revealed,
}

impl Look {
    pub fn of(scene: &CrossoutScene, at: usize) -> Self {
        let (view, rules) = (&scene.view, scene.rules);
        let cell = view.cells[at];
        let hidden = view.revealed.as_ref().map(|deal| deal.cells()[at]);
        let shown = hidden.map(text::number).unwrap_or_default();
        let (state, printed) = match cell {
            Cell::Hit(number) => (State::Hit, text::number(number)),
            Cell::Cleared { faced, .. } => {
                let steps = steps_from_hit(view, at, faced);
                (State::Cleared { steps }, shown)
            }
            Cell::Live(_) if hidden.is_some() => (State::Revealed, shown),
            Cell::Live(range) if rules.shows_ranges() => (ranged(view, range), words::range(range)),
            Cell::Live(_) => (State::Live, text::number(-1)),
        };
        // Classic prints 0 in a cell that is out of play, with its number underneath.
        let (main, small) = match cell.live() {
            None if !rules.shows_ranges() => (text::number(0), printed),
            _ => (printed, String::new()),
        };
        Self {
            state,
            main,
            small,
            spoken: words::cell(cell, rules, hidden),
        }
    }
}

/// The `data-` attributes that `style/crossout/cell.css` draws.
impl State {
    pub fn word(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Range { .. } => "range",
            Self::Hit => "hit",
            Self::Cleared { .. } => "cleared",
            Self::Revealed => "revealed",
        }
    }

    pub fn tint(self) -> Option<usize> {
        match self {
            Self::Range { tint, .. } => Some(tint),
            _ => None,
        }
    }

    pub fn arrow(self) -> Option<&'static str> {
        match self {
            Self::Range { is_higher, .. } => Some(if is_higher? { "higher" } else { "lower" }),
            _ => None,
        }
    }

    pub fn sweep(self) -> Option<usize> {
        match self {
            Self::Cleared { steps } => steps,
            _ => None,
        }
    }
}

fn ranged(view: &View, range: Range) -> State {
    let ranges = CrossoutScene::ranges(view);
    let nth = ranges.iter().position(|(other, _)| *other == range);
    State::Range {
        tint: nth.unwrap_or_default() % TINTS,
        is_higher: view.guesses.last().map(|guess| range.low > guess.number),
    }
}

fn steps_from_hit(view: &View, at: usize, faced: usize) -> Option<usize> {
    let size = view.size;
    let steps = |hit: &usize| {
        size.row(*hit).abs_diff(size.row(at)) + size.column(*hit).abs_diff(size.column(at))
    };
    let hits = view.guesses[faced - 1].hits.iter();
    hits.filter(|hit| size.in_line(**hit, at)).map(steps).min()
}
