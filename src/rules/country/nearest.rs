//! The countries that a misspelling may have meant.

use super::Country;
use super::typed::in_full;

const MOST_OFFERED: usize = 3;
/// More letters than any name has. Longer text is not compared, which bounds the work.
const MOST_LETTERS: usize = 64;

/// The countries nearest to `letters`, three at most, each with the name that is so near.
pub fn nearest(letters: &str) -> Vec<(Country, &'static str)> {
    if !(3..=MOST_LETTERS).contains(&letters.len()) {
        return Vec::new();
    }
    let mut near = Vec::new();
    for country in Country::all() {
        let rated = |name| Some((remoteness(letters, &in_full(name))?, country, name));
        near.extend(country.names().filter_map(rated).min_by_key(|near| near.0));
    }
    // One good answer is not padded with poor ones.
    let least = near.iter().map(|near| near.0).min();
    let best = near.iter().filter(|near| Some(near.0) == least);
    let offered = best.take(MOST_OFFERED);
    offered.map(|&(_, country, name)| (country, name)).collect()
}

/// Two for each slip, and one more if only the name's start was tried; `None` beyond one slip in
/// three letters, rounded. A name within the text, or the text within a name, rates as one slip.
fn remoteness(typed: &str, name: &str) -> Option<usize> {
    let slips = slips_to_each_start(typed.as_bytes(), name.as_bytes());
    let fewest = *slips.iter().min()?;
    let misspelt = (2 * slips[name.len()]).min(2 * fewest + 1);
    if typed.len() > 3 && (name.contains(typed) || typed.contains(name)) {
        return Some(misspelt.min(2));
    }
    (fewest <= (typed.len() + 1) / 3).then_some(misspelt)
}

/// The edit distance from `typed` to each start of `name`, by length. Swapped neighbours count once.
fn slips_to_each_start(typed: &[u8], name: &[u8]) -> Vec<usize> {
    let mut row: Vec<usize> = (0..=name.len()).collect();
    let mut row_before: Vec<usize> = Vec::new();
    for (down, &letter) in typed.iter().enumerate() {
        let mut next = vec![down + 1];
        for (across, &wanted) in name.iter().enumerate() {
            let replaced = row[across] + usize::from(letter != wanted);
            let mut slips = replaced.min(row[across + 1] + 1).min(next[across] + 1);
            if down > 0 && across > 0 && (typed[down - 1], letter) == (wanted, name[across - 1]) {
                slips = slips.min(row_before[across - 1] + 1);
            }
            next.push(slips);
        }
        row_before = std::mem::replace(&mut row, next);
    }
    row
}
