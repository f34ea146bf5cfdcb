use facedown::analysis::crossout::{Chances, hint};
use facedown::rules::Dice;
use facedown::rules::crossout::{Board, Bound, Cell, Clues, Deal, Move, Range, Size, View};

use super::{BOTH_RULES, for_each_position, reference_board};
use crate::players::{Mean, at_random};
use crate::{assert_averages, assert_close};

#[test]
fn chances_match_the_reference_values() {
    let check = |clues, guesses: &[u16], bound: Option<Bound>, next, expected| {
        let mut board = reference_board(clues, guesses);
        if let Some(bound) = bound {
            board.play(Move::Show(bound)).unwrap();
        }
        assert_close(Chances::of(board.view()).at(next), expected, 5e-7);
    };
    let (none, arrows) = (Clues::None, Clues::Arrows);
    check(none, &[], None, 200, 0.180774);
    check(none, &[], None, 150, 0.065450);
    check(none, &[200, 198, 201, 197], None, 199, 0.153026);
    check(none, &[200, 199], None, 198, 0.120983);
    check(none, &[200, 187], None, 190, 0.068732);
    check(none, &[], Some(Bound::Lower), 140, 0.144376);
    check(none, &[200, 199, 250], Some(Bound::Upper), 255, 0.089854);
    check(none, &[199, 152, 168], None, 187, 0.011628);
    check(arrows, &[200], None, 199, 0.152106);
    check(arrows, &[200, 225, 212], None, 205, 0.090909);
    check(arrows, &[200, 175, 187], None, 210, 0.036324);
    check(arrows, &[200, 175], Some(Bound::Lower), 190, 0.156536);
    check(arrows, &[200, 199, 152, 168], None, 187, 0.033333);
}

#[test]
fn only_a_guess_has_a_chance() {
    for_each_position(40, |board| {
        let chances = Chances::of(board.view());
        for number in (0..400).chain([u16::MAX]) {
            let chance = chances.at(number);
            assert!((0.0..=1.0).contains(&chance));
            assert_eq!(chance > 0.0, board.view().check_guess(number).is_ok());
        }
    });
    let mut over = reference_board(Clues::None, &[]);
    over.play(Move::Leave).unwrap();
    assert_eq!(Chances::of(over.view()).at(200), 0.0);
}

/// The definition, cell by cell and pair by pair, with none of the library's shortcuts.
fn chance_by_definition(view: &View, number: u16) -> f64 {
    let set_of = |cell: &Cell| -> Vec<u16> {
        let (range, faced) = match *cell {
            Cell::Live(range) => (range, view.guesses.len()),
            Cell::Cleared { range, faced } => (range, faced),
            Cell::Hit(number) => return vec![number],
        };
        let untried = |value: &u16| {
            view.guesses[..faced]
                .iter()
                .all(|guess| guess.number != *value)
        };
        (range.low..=range.high).filter(untried).collect()
    };
    let sets: Vec<_> = view.cells.iter().map(set_of).collect();
    let (mut total, mut misses) = (0.0, 0.0);
    for (low, high) in (100..200).flat_map(|low| (200..300).map(move |high| (low, high))) {
        if view
            .bound
            .is_some_and(|(_, shown)| shown != low && shown != high)
        {
            continue;
        }
        let (mut weight, mut missing) = (1.0, 1.0);
        for (cell, set) in view.cells.iter().zip(&sets) {
            let inside = &set[set.partition_point(|value| *value < low)
                ..set.partition_point(|value| *value <= high)];
            let hits = cell.live().is_some() && inside.binary_search(&number).is_ok();
            weight *= inside.len() as f64 / f64::from(high - low + 1);
            missing *= (inside.len() - usize::from(hits)) as f64 / f64::from(high - low + 1);
        }
        total += weight;
        misses += missing;
    }
    1.0 - misses / total
}

#[test]
fn chances_follow_the_definition_at_every_size() {
    let dice = &mut Dice::seeded(1);
    for_each_position(40, |board| {
        if dice.below(15) == 0 {
            let number = at_random(board.view(), dice);
            let expected = chance_by_definition(board.view(), number);
            assert_close(Chances::of(board.view()).at(number), expected, 1e-10);
        }
    });
}

/// The chances of 199, 200 and 201 on 3×3 with an upper bound of 201 shown, from the rules alone:
/// it replays the board's moves on every deal, and weighs those that look the same. No guess has
/// told the numbers below 199 apart, so 198 stands for them all.
fn chances_by_enumeration(board: &Board) -> [f64; 3] {
    let weights: [f64; 10] = std::array::from_fn(|low_cells| {
        let weight = |lower: i32| {
            f64::from(199 - lower).powi(low_cells as i32) / f64::from(202 - lower).powi(9)
        };
        (100..200).map(weight).sum()
    });
    let (view, mut total, mut hits) = (board.view(), 0.0, [0.0; 3]);
    for code in 0..1_u32 << 18 {
        let cells = (0..9)
            .map(|at| 198 + (code >> (2 * at) & 3) as u16)
            .collect();
        let mut other = Board::new(Deal::new(board.deal().bounds(), cells).unwrap(), view.clues);
        if board.moves().iter().any(|next| other.play(*next).is_err()) || other.view() != view {
            continue;
        }
        let cells = other.deal().cells();
        let weight = weights[cells.iter().filter(|cell| **cell == 198).count()];
        total += weight;
        for (hit, number) in hits.iter_mut().zip(199..) {
            if (0..9).any(|at| cells[at] == number && view.cells[at].live().is_some()) {
                *hit += weight;
            }
        }
    }
    hits.map(|hit| hit / total)
}

#[test]
fn chances_match_full_enumeration_on_a_reduced_range() {
    let cells = vec![200, 201, 199, 198, 198, 201, 199, 199, 198];
    let deal = Deal::new(Range::new(198, 201), cells).unwrap();
    for clues in BOTH_RULES {
        let mut board = Board::new(deal.clone(), clues);
        board.play(Move::Show(Bound::Upper)).unwrap();
        board.play(Move::Guess(200)).unwrap();
        let chances = Chances::of(board.view());
        for (expected, number) in chances_by_enumeration(&board).into_iter().zip(199..) {
            assert_close(chances.at(number), expected, 1e-10);
        }
    }
}

#[test]
fn guesses_hit_as_often_as_their_chances_say() {
    for clues in BOTH_RULES {
        let mut surprises = [Mean::default(); 4];
        for seed in 0..500 {
            let dice = &mut Dice::seeded(seed);
            let mut board = Board::new(Deal::random(Size::ALL[dice.below(4)], dice), clues);
            while board.view().outcome.is_none() {
                let hint = hint(board.view()).unwrap();
                board.play(Move::Guess(hint.number)).unwrap();
                let hit = board.view().guesses.last().unwrap().is_hit();
                let band = [0.05, 0.1, 0.2].partition_point(|edge| *edge < hint.chance);
                surprises[band].add(f64::from(hit) - hint.chance);
            }
        }
        for surprise in surprises {
            assert_averages(surprise, 0.0);
        }
    }
}
