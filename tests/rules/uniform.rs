//! Deals are uniform, by Pearson's chi-square test.

use std::collections::HashMap;
use std::hash::Hash;

use facedown::rules::place_match::{self, Face, Topic};
use facedown::rules::{Dice, Place, crossout};

use crate::place;

/// Every one of `kinds` outcomes came up, and chi-square is within four standard deviations of
/// its mean. Too even a spread fails too: it would be a cycle, not chance.
#[track_caller]
fn assert_uniform<T: Hash + Eq>(kinds: usize, samples: impl Iterator<Item = T>) {
    let mut counts = HashMap::new();
    samples.for_each(|sample| *counts.entry(sample).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let misfit = |count: &f64| (count - expected).powi(2) / expected;
    let chi_square: f64 = counts.values().map(misfit).sum();
    let freedom = (kinds - 1) as f64;
    let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < 4.0, "{chi_square} for {freedom}");
}

#[test]
fn dice_favour_no_number() {
    let mut dice = Dice::seeded(1);
    for count in [2, 3, 9, 64, 65, 100] {
        assert_uniform(count, (0..20_000).map(|_| dice.below(count)));
    }
}

#[test]
#[should_panic(expected = "nothing to choose from")]
fn dice_cannot_choose_from_nothing() {
    Dice::seeded(1).below(0);
}

fn crossout_deals(seed: u64) -> impl Iterator<Item = crossout::Deal> {
    let mut dice = Dice::seeded(seed);
    (0..150_000).map(move |_| crossout::Deal::random(crossout::Size::ALL[0], &mut dice))
}

#[test]
fn every_pair_of_bounds_is_equally_likely() {
    let bounds = crossout_deals(2).map(|deal| {
        let crossout::Range { low, high } = deal.bounds();
        assert!((100..=199).contains(&low) && (200..=299).contains(&high));
        (low, high)
    });
    assert_uniform(100 * 100, bounds);
}

#[test]
fn cells_are_uniform_between_the_bounds_and_independent() {
    let hundred_wide = crossout_deals(3).filter(|deal| deal.bounds().width() == 100);
    let offsets = |deal: crossout::Deal| -> Vec<u16> {
        let offset = |cell: &u16| cell - deal.bounds().low;
        deal.cells().iter().map(offset).collect()
    };
    let boards: Vec<Vec<u16>> = hundred_wide.map(offsets).collect();
    assert_uniform(100, boards.iter().flatten());
    let tens = boards.iter().flat_map(|cells| cells.chunks_exact(2));
    assert_uniform(10 * 10, tens.map(|couple| (couple[0] / 10, couple[1] / 10)));
}

fn layouts(names: &[&str], count: usize) -> impl Iterator<Item = Vec<Option<char>>> {
    let topic = |name: &&str| Topic {
        place: place(name),
        mystery: false,
    };
    let topics: Vec<Topic> = names.iter().map(topic).collect();
    let mut dice = Dice::seeded(5);
    (0..count).map(move |_| {
        let deal = place_match::Deal::random(topics.clone(), &mut dice).unwrap();
        let letter = |face: &Face| match face {
            Face::Letter(letter) => Some(letter.as_char()),
            _ => None,
        };
        deal.faces().iter().map(letter).collect()
    })
}

#[test]
fn every_layout_of_the_small_board_is_equally_likely() {
    assert_uniform(7560, layouts(&["Mauritius"], 120_000));
    assert_uniform(1260, layouts(&["Uruguay"], 20_000));
}

#[test]
fn the_empty_card_of_the_largest_board_is_anywhere() {
    let layouts = layouts(&["Chile", "Peru", "Kenya", "Fiji"], 5000);
    assert_uniform(
        25,
        layouts.map(|cards| cards.iter().position(Option::is_none)),
    );
}

#[test]
fn the_game_chooses_evenly_among_the_members_of_the_united_nations() {
    let mut dice = Dice::seeded(6);
    let chosen = (0..3000).map(|_| Place::random(&mut dice).countries()[0].code());
    let members =
        chosen.inspect(|code| assert!(!["VA", "PS", "XK", "TW", "PR", "ENG"].contains(code)));
    assert_uniform(193, members);
}
