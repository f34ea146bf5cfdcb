//! The words before a link, by which a teacher can tell who sent it.

use super::joined::Joined;
use crate::record::is_code_digit;

/// Of a long line, so many characters are quoted from each end.
const END: usize = 30;

/// The last line of words that lies between an earlier link and this one, or else nothing.
pub fn before(joined: &Joined, earlier: usize, link: usize) -> String {
    let between = joined.spaced(earlier, link);
    // What stands before our part of an address is its site.
    let between = &between[..between.rfind("http").unwrap_or(between.len())];
    let between = between.trim_end_matches("#/");
    let has_words =
        |line: &&str| line.contains(char::is_alphabetic) && !line.trim().chars().all(is_code_digit);
    let line = Vec::from_iter(
        between
            .lines()
            .rfind(has_words)
            .unwrap_or_default()
            .trim()
            .chars(),
    );
    match line.len() {
        length if length <= 2 * END => String::from_iter(line),
        length => String::from_iter([&line[..END], &['…'], &line[length - END..]].concat()),
    }
}
