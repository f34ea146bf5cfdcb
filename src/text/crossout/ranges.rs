//! What is said of the ranges in Arrows.

use super::labels;
use crate::play::CrossoutScene;
use crate::play::crossout::aim::{Group, group_of, middle};
use crate::rules::crossout::{Cell, Guess, Range, View};
use crate::text::format::sentences;
use crate::text::t;

/// "176 to 186, 2 cells."
pub fn group((Range { low, high }, count): Group) -> String {
    if low == high {
        t!(crossout_group_certain, number = low, count = count)
    } else {
        t!(crossout_group, low = low, high = high, count = count)
    }
}

/// The ranges that the last guess split or took cells from. After a hit, the certain cells too.
pub fn changed(view: &View, guess: &Guess) -> String {
    let is_split = |range: &Range| range.high + 1 == guess.number || range.low == guess.number + 1;
    let lost_a_cell = |live: &Range| {
        view.cells.iter().any(|cell| {
            matches!(cell, Cell::Cleared { range, faced } if *faced == view.guesses.len() && range == live)
        })
    };
    let is_due = |range: &Range| guess.is_hit() && range.low == range.high;
    let groups = CrossoutScene::ranges(view).into_iter();
    sentences(
        groups
            .filter(|(range, _)| is_split(range) || lost_a_cell(range) || is_due(range))
            .map(group),
    )
}

/// After a first tap on a cell.
pub fn aimed(view: &View, number: u16) -> String {
    let group = group_of(view, number).map(group).unwrap_or_default();
    sentences([group, t!(crossout_tap_again, number = number)])
}

/// What a hit on the chosen cells would clear. With none chosen, where the guess could hit.
pub fn would_clear(view: &View, guess: u16, chosen: &[usize]) -> String {
    let is_swept = |(at, _)| chosen.iter().any(|hit| view.size.in_line(*hit, at));
    if chosen.is_empty() {
        let [rows, columns] = labels::lines(view.size, &Vec::from_iter(view.holders(guess)));
        t!(crossout_cells_lie, rows = rows, columns = columns)
    } else if view.live_cells().all(is_swept) {
        t!(crossout_would_win)
    } else {
        let [rows, columns] = labels::lines(view.size, chosen);
        t!(crossout_would_clear, rows = rows, columns = columns)
    }
}

/// After − or +.
pub fn nudged(view: &View, number: u16) -> String {
    let group = group_of(view, number).map(group).unwrap_or_default();
    sentences([t!(crossout_guess_is, number = number), group])
}

/// "middle of 176–186", under the guess.
pub fn place_in_range(view: &View, number: u16) -> Option<String> {
    let (range @ Range { low, high }, _) = group_of(view, number)?;
    Some(if low == high {
        t!(crossout_caption_certain)
    } else if number == middle(range) {
        t!(crossout_caption_middle, low = low, high = high)
    } else {
        t!(crossout_caption_within, low = low, high = high)
    })
}
