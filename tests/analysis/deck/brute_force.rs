//! Four pairs on a shared board, solved with none of the library's shortcuts: it lists the 105 ways
//! to pair eight cards, and tries every two positions. A match earns another go.
//!
//! The one turn left out shows nothing new and matches nothing, since two players could repeat it
//! for ever.

use std::collections::HashMap;

use facedown::analysis::place_match::hint;
use facedown::rules::place_match::{Board, Phase, Player, Turning};

use super::{SHARED, TURNINGS, four, pick};
use crate::assert_close;

const CARDS: [usize; 8] = [0, 1, 2, 3, 5, 6, 7, 8];

/// Each card's partner.
type Layout = [usize; 9];

/// All that the players know. `seen` and `matched` have a bit for each card.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Known {
    possible: Vec<Layout>,
    seen: u16,
    matched: u16,
}

impl Known {
    fn cards(&self) -> Vec<usize> {
        let is_left = |at: &usize| self.matched & 1 << at == 0;
        CARDS.into_iter().filter(is_left).collect()
    }

    /// What is known once a card is turned, if this is the layout.
    fn after(&self, at: usize, layout: &Layout) -> Self {
        let seen = self.seen | 1 << at;
        let seen_partner = |layout: &Layout| Some(layout[at]).filter(|card| seen & 1 << card != 0);
        let mut next = Self {
            seen,
            ..self.clone()
        };
        next.possible
            .retain(|other| seen_partner(other) == seen_partner(layout));
        next
    }

    /// The average of `then` over what a card may prove to be.
    fn turning(&self, at: usize, mut then: impl FnMut(&Self) -> f64) -> f64 {
        let (mut left, mut sum) = (self.possible.clone(), 0.0);
        while let Some(layout) = left.first() {
            let next = self.after(at, layout);
            sum += next.possible.len() as f64 * then(&next);
            left.retain(|other| !next.possible.contains(other));
        }
        sum / self.possible.len() as f64
    }
}

struct BruteForce {
    turning: Turning,
    leads: HashMap<Known, f64>,
}

impl BruteForce {
    /// The pairs that the mover will yet find, less the opponent's.
    fn lead(&mut self, known: &Known) -> f64 {
        if let Some(lead) = self.leads.get(known) {
            return *lead;
        }
        let worths = known
            .cards()
            .into_iter()
            .map(|first| self.first(known, first));
        let lead = worths.reduce(f64::max).unwrap_or(0.0);
        self.leads.insert(known.clone(), lead);
        lead
    }

    fn first(&mut self, known: &Known, first: usize) -> f64 {
        match self.turning {
            Turning::OneAtATime => known.turning(first, |now| self.best_second(known, now, first)),
            Turning::Together => self.best_second(known, known, first),
        }
    }

    fn best_second(&mut self, before: &Known, now: &Known, first: usize) -> f64 {
        let seconds = now.cards().into_iter().filter(|second| *second != first);
        let worths = seconds.map(|second| self.turn(before, now, [first, second]));
        worths.fold(f64::NEG_INFINITY, f64::max)
    }

    fn turn(&mut self, before: &Known, now: &Known, [first, second]: [usize; 2]) -> f64 {
        now.turning(first, |known| {
            known.turning(second, |known| {
                if known.possible[0][first] == second {
                    let matched = known.matched | 1 << first | 1 << second;
                    1.0 + self.lead(&Known {
                        matched,
                        ..known.clone()
                    })
                } else if known.seen == before.seen {
                    f64::NEG_INFINITY
                } else {
                    -self.lead(known)
                }
            })
        })
    }
}

fn layouts(cards: &[usize]) -> Vec<Layout> {
    let Some((&first, rest)) = cards.split_first() else {
        return vec![[0; 9]];
    };
    let mut all = Vec::new();
    for (index, &partner) in rest.iter().enumerate() {
        for mut layout in layouts(&[&rest[..index], &rest[index + 1..]].concat()) {
            (layout[first], layout[partner]) = (partner, first);
            all.push(layout);
        }
    }
    all
}

/// Plays the hints on a layout, checks that each turn is worth the best, and gives the lead.
fn play_hints(layout: &Layout, start: &Known, search: &mut BruteForce) -> f64 {
    let firsts: Vec<usize> = CARDS.into_iter().filter(|at| layout[*at] > *at).collect();
    let partners = firsts.iter().map(|at| layout[*at]).collect();
    let mut board = Board::new(four(&[firsts, partners].concat()), search.turning, SHARED);
    let mut known = start.clone();
    while board.view().phase != Phase::Over {
        let [first, second] = [(); 2].map(|()| {
            let position = hint(board.view()).unwrap().position;
            pick(&mut board, position);
            position
        });
        assert_close(search.first(&known, first), search.lead(&known), 1e-9);
        let now = match search.turning {
            Turning::OneAtATime => known.after(first, layout),
            Turning::Together => known.clone(),
        };
        let best = search.best_second(&known, &now, first);
        assert_close(search.turn(&known, &now, [first, second]), best, 1e-9);

        known = known.after(first, layout).after(second, layout);
        if layout[first] == second {
            known.matched |= 1 << first | 1 << second;
        }
    }
    board.view().pairs(Player::One) as f64 - board.view().pairs(Player::Two) as f64
}

#[test]
fn every_hint_with_another_go_is_as_good_as_a_search_of_every_move() {
    let start = Known {
        possible: layouts(&CARDS),
        seen: 0,
        matched: 0,
    };
    assert_eq!(start.possible.len(), 105);
    for (turning, lead) in TURNINGS.into_iter().zip([-4.0 / 35.0, 4.0 / 35.0]) {
        let leads = HashMap::new();
        let search = &mut BruteForce { turning, leads };
        assert_close(search.lead(&start), lead, 1e-9);
        let layouts = start.possible.iter();
        let total: f64 = layouts
            .map(|layout| play_hints(layout, &start, search))
            .sum();
        assert_close(total / 105.0, lead, 1e-9);
    }
}
