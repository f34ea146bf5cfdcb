//! Statistics.

use super::grammar::{count, list, points};
use crate::play::stats::{BARS, Histogram, Run};
use crate::rules::Country;

pub const TITLE: &str = "Statistics";
pub const EMPTY: &str = "Finish a game, and it will be counted here.";
pub const TOTALS: &[&str] = &["Mode", "Played", "Won", "Coached"];
pub const CURRENT_STREAK: &str = "current streak";
pub const BEST_STREAK: &str = "best streak";
pub const POINTS: &str = "Final points on 4×4 Arrows";
pub const TURNS: &str = "Turns on solo 3×3";
pub const PAST_GAMES: &str = "Past games";
pub const SHOW_MORE: &str = "Show older games";

pub fn best_run(run: Option<Run>) -> String {
    match run {
        Some(run) => format!(
            "Best Classic run: {} cleared, with {}.",
            count(run.boards, "board"),
            points(run.points)
        ),
        None => "Best Classic run: no board cleared yet.".into(),
    }
}

pub fn bar(histogram: &Histogram, bar: usize) -> String {
    let from = histogram.from + histogram.width * bar as i32;
    let to = from + histogram.width - 1;
    match bar {
        0 => format!("≤{to}"),
        _ if bar == BARS - 1 => format!("{from}+"),
        _ if from == to => from.to_string(),
        _ => format!("{from}–{to}"),
    }
}

/// A histogram in words.
pub fn histogram(title: &str, histogram: &Histogram) -> String {
    let mut bars = (0..BARS).map(|at| {
        format!(
            "{}: {}",
            bar(histogram, at),
            count(histogram.counts[at], "game")
        )
    });
    format!("{title}. {}.", list(&mut bars, ", "))
}

pub fn countries_met(countries: usize) -> String {
    format!("Countries met: {countries}")
}

pub fn country(country: Country) -> String {
    format!("{}\u{a0}{}", country.flag(), country.name())
}
