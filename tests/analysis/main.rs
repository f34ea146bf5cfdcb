//! The analysis, against reference values, brute force and seeded simulation.

mod crossout;
mod deck;
mod place_match;
mod players;
mod same_bits;

use players::{Mean, Reviews};

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// A right mean is further off than this about once in 2,000 samples.
#[track_caller]
fn assert_averages(mean: Mean, expected: f64) {
    assert_close(mean.value(), expected, 3.5 * mean.standard_error());
}

/// Takes the reviews of three players, the weakest first and the coach last.
#[track_caller]
fn assert_skill_rises_and_luck_is_fair(players: [Reviews; 3]) {
    let [weak, middling, coach] = players.map(|reviews| reviews.skill.value());
    assert!(
        weak + 3.0 < middling && middling + 3.0 < coach,
        "{weak}, {middling}, {coach}"
    );
    assert_eq!(coach, 100.0);
    for reviews in players {
        assert!(reviews.luck.standard_error() > 0.0);
        assert_averages(reviews.luck, 0.0);
    }
}
