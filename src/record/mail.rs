//! Undoing what a mail program does to a long line.

use std::iter::once;

use super::words::push_item;

/// The most text that is tried for one line, which bounds the work on a line that is damaged.
const MOST_BYTES_TRIED: usize = 2_000_000;
/// The readings that are tried however long the line: one for each way of wrapping.
const WAYS: usize = 5;

/// A row without the `> ` or `| ` of any number of replies.
pub fn unquoted(mut row: &str) -> &str {
    while let Some(rest) = row.trim_start().strip_prefix(['>', '|']) {
        row = rest.strip_prefix(' ').unwrap_or(rest);
    }
    row
}

/// The words, with single spaces between them and none around them.
pub fn single_spaced(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    for word in text.split_ascii_whitespace() {
        push_item(&mut words, ' ', word);
    }
    words
}

/// What a wrapped line, which is not empty, may have been, the likeliest first. A break may stand for a space or lie
/// within a word, and only the line's checksum can tell.
pub fn readings(wrapped: &str) -> impl Iterator<Item = String> {
    // Nothing more is worked out for the many lines whose first reading is right.
    let others = once(wrapped).flat_map(|wrapped| {
        let rows: Vec<&str> = wrapped.lines().map(str::trim_end).collect();
        let ways = [at_a_column, at_hyphens, in_long_words].map(|way| cuts(&rows, way));
        let guesses = exceptions(rows.len() - 1).flat_map(move |exceptions| {
            ways.each_ref()
                .map(|cuts| join(&rows, |at| cuts[at] != exceptions.contains(&Some(at))))
        });
        once(without_escapes(wrapped)).chain(guesses)
    });
    once(single_spaced(wrapped))
        .chain(others)
        .take(WAYS + MOST_BYTES_TRIED / wrapped.len())
}

/// A way of wrapping: whether a row ends within a word, given the next row and the width.
type Way = fn(&str, &str, usize) -> bool;

fn at_a_column(row: &str, next: &str, width: usize) -> bool {
    row.len() == width && !next.starts_with(' ')
}

fn at_hyphens(row: &str, _: &str, _: usize) -> bool {
    row.ends_with('-')
}

/// At spaces and hyphens, but for a word that is longer than a row.
fn in_long_words(row: &str, next: &str, width: usize) -> bool {
    let before = row.split(' ').next_back().unwrap_or_default();
    let after = next.split_ascii_whitespace().next().unwrap_or_default();
    let indent = row.len() - row.trim_start().len();
    row.ends_with('-') || (row.len() == width && indent + before.len() + after.len() > width)
}

/// For each row, whether it ends within a word.
fn cuts(rows: &[&str], way: Way) -> Vec<bool> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let cuts = rows.windows(2).map(|pair| way(pair[0], pair[1], width));
    cuts.chain([false]).collect()
}

/// None of the breaks, each one, and each two. A way of wrapping misjudges a few, as when a long
/// word happens to end in the last column.
fn exceptions(breaks: usize) -> impl Iterator<Item = [Option<usize>; 2]> {
    let ones = (0..breaks).map(|at| [Some(at), None]);
    let twos = (0..breaks).flat_map(|at| (0..at).map(move |other| [Some(at), Some(other)]));
    once([None, None]).chain(ones).chain(twos)
}

fn join(rows: &[&str], is_cut: impl Fn(usize) -> bool) -> String {
    let mut line = String::new();
    for (at, row) in rows.iter().enumerate() {
        line += row.trim_start();
        if !is_cut(at) {
            line.push(' ');
        }
    }
    single_spaced(&line)
}

/// A mail saved as its source marks each break with `=`, and so escapes `=` itself.
fn without_escapes(wrapped: &str) -> String {
    single_spaced(&wrapped.replace("=\n", "").replace("=3D", "="))
}
