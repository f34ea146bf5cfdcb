//! Statistics.

use super::counts;
use super::format::{list, number};
use super::locale::ListStyle;
use super::messages::t;
use crate::play::result::Run;
use crate::play::stats::{BARS, Histogram};

pub fn totals() -> Vec<String> {
    vec![
        t!(stats_column_mode),
        t!(stats_column_played),
        t!(stats_column_won),
        t!(stats_column_coached),
    ]
}

pub fn best_run(run: Option<Run>) -> String {
    match run {
        Some(run) => t!(
            stats_best_run,
            boards = counts::boards(run.boards),
            points = counts::points(run.points)
        ),
        None => t!(stats_no_best_run),
    }
}

pub fn bar(histogram: &Histogram, bar: usize) -> String {
    let low = histogram.from + histogram.width * bar as i32;
    let high = low + histogram.width - 1;
    match bar {
        0 => format!("≤{}", number(high)),
        _ if bar == BARS - 1 => format!("{}+", number(low)),
        _ if low == high => number(low),
        _ => format!("{}–{}", number(low), number(high)),
    }
}

/// A histogram in words.
pub fn histogram(title: &str, histogram: &Histogram) -> String {
    let bars = (0..BARS).map(|at| {
        t!(
            stats_bar_spoken,
            scores = bar(histogram, at),
            count = histogram.counts[at]
        )
    });
    t!(
        stats_histogram,
        title = title,
        bars = list(bars, ListStyle::Series)
    )
}
