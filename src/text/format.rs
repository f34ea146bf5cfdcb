//! Numbers, lists and dates in the current locale. Saves, links and file names never come here.

use super::language::locale;
use super::locale::{DateStyle, ListStyle, NumberStyle};
use super::lookup::Count;
use super::messages::t;
use crate::record::Day;

/// A whole number that stands alone.
pub fn number(number: impl Count) -> String {
    number.written()
}

/// A figure to one decimal place.
pub fn tenths(figure: f64) -> String {
    locale().number(in_tenths(figure) / 10.0, NumberStyle::Tenths)
}

/// A chance, as in "18.1%".
pub fn percent(chance: f64) -> String {
    locale().number(in_tenths(chance * 100.0) / 1000.0, NumberStyle::Percent)
}

/// Rounded here, so that every locale shows the same digits, and none shows −0.0.
fn in_tenths(figure: f64) -> f64 {
    f64::from((figure * 10.0).round() as i32)
}

pub fn list(items: impl IntoIterator<Item = String>, style: ListStyle) -> String {
    locale().list(&Vec::from_iter(items), style)
}

pub fn date(day: Day, style: DateStyle) -> String {
    let written = locale().date(day, style);
    // No browser writes the French "1er janvier".
    match written.strip_prefix("1 ") {
        Some(rest) => format!("{} {rest}", t!(dates_first_of_month)),
        None => written,
    }
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let mut sentences = Vec::from_iter(sentences);
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// Phrases that each stand alone, on one line.
pub fn phrases(phrases: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(phrases).join(" · ")
}
