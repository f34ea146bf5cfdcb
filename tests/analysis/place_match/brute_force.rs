//! Solo play solved with none of the library's shortcuts: every pair of positions is tried, and
//! chances come from counting the cards that are left.

use std::collections::HashMap;

use facedown::analysis::place_match::{hint, par};
use facedown::rules::Dice;
use facedown::rules::place_match::{Board, Deal, Face, Seats, Turning};

use super::{TURNINGS, every_deal, pick, shuffled};
use crate::assert_close;

const EMPTY: char = '.';

/// The unmatched cards, each list sorted.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    seen: Vec<char>,
    unseen: Vec<char>,
}

struct BruteForce {
    turning: Turning,
    turns: HashMap<Table, f64>,
}

/// A seen card by its index, or `None` for an unseen one.
type Choice = Option<usize>;

impl Table {
    fn choices(&self) -> Vec<Choice> {
        let unseen = (!self.unseen.is_empty()).then_some(None);
        (0..self.seen.len()).map(Some).chain(unseen).collect()
    }

    /// The average of `then` over the cards that a choice may take off the table.
    fn take(&self, choice: Choice, mut then: impl FnMut(&Self, char) -> f64) -> f64 {
        let indices = choice.map_or(0..self.unseen.len(), |index| index..index + 1);
        let count = indices.len() as f64;
        let outcome = |index| {
            let mut rest = self.clone();
            let from = if choice.is_some() {
                &mut rest.seen
            } else {
                &mut rest.unseen
            };
            let card = from.remove(index);
            then(&rest, card)
        };
        indices.map(outcome).sum::<f64>() / count
    }
}

impl BruteForce {
    fn turns(&mut self, table: &Table) -> f64 {
        if table
            .seen
            .iter()
            .chain(&table.unseen)
            .all(|card| *card == EMPTY)
        {
            return 0.0;
        }
        if let Some(turns) = self.turns.get(table) {
            return *turns;
        }
        // A turn that changes nothing comes back here, and is never the best.
        self.turns.insert(table.clone(), f64::INFINITY);
        let turns = least(
            table
                .choices()
                .into_iter()
                .map(|first| self.begin(table, first)),
        );
        self.turns.insert(table.clone(), turns);
        turns
    }

    fn begin(&mut self, table: &Table, first: Choice) -> f64 {
        if self.turning == Turning::OneAtATime {
            return table.take(first, |rest, card| {
                least(
                    rest.choices()
                        .into_iter()
                        .map(|second| self.finish(rest, card, second)),
                )
            });
        }
        let mut rest = table.clone();
        match first {
            Some(index) => rest.seen.remove(index),
            None => rest.unseen.remove(0),
        };
        let seconds = rest.choices().into_iter();
        least(seconds.map(|second| table.take(first, |rest, card| self.finish(rest, card, second))))
    }

    fn finish(&mut self, table: &Table, first: char, second: Choice) -> f64 {
        table.take(second, |rest, card| {
            let mut next = rest.clone();
            if card != first || card == EMPTY {
                next.seen.extend([first, card]);
                next.seen.sort();
            }
            1.0 + self.turns(&next)
        })
    }
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}

fn brute_force_par(deal: &Deal, turning: Turning) -> f64 {
    let card = |face: &Face| match face {
        Face::Letter(letter) => letter.as_char(),
        _ => EMPTY,
    };
    let mut unseen: Vec<char> = deal.faces().iter().map(card).collect();
    unseen.sort();
    let (seen, turns) = (Vec::new(), HashMap::new());
    BruteForce { turning, turns }.turns(&Table { seen, unseen })
}

#[test]
fn par_matches_a_search_of_every_move() {
    let boards: [&[&str]; 5] = [
        &["Mauritius"],
        &["Uruguay"],
        &["Uruguay", "Uruguay"],
        &["Uruguay", "Russia"],
        &["Mauritius", "Uruguay"],
    ];
    for (names, turning) in boards
        .iter()
        .flat_map(|names| TURNINGS.map(|turning| (names, turning)))
    {
        let board = Board::new(shuffled(names, &mut Dice::seeded(0)), turning, Seats::Solo);
        assert_close(
            par(board.view()).unwrap(),
            brute_force_par(board.deal(), turning),
            1e-9,
        );
    }
}

#[test]
fn hints_average_par_over_every_layout_and_never_need_eight_turns() {
    for (name, layouts) in [("Mauritius", 7560), ("Uruguay", 1260)] {
        let deals = every_deal(name);
        assert_eq!(deals.len(), layouts);
        for turning in TURNINGS {
            let mut turns = Vec::new();
            for deal in &deals {
                let mut board = Board::new(deal.clone(), turning, Seats::Solo);
                while let Some(hint) = hint(board.view()) {
                    pick(&mut board, hint.position);
                }
                turns.push(board.view().turns.len());
            }
            let mean = turns.iter().sum::<usize>() as f64 / layouts as f64;
            assert_close(mean, brute_force_par(&deals[0], turning), 1e-9);
            assert_eq!(turns.iter().max(), Some(&7), "{name}, {turning:?}");
        }
    }
}
