//! Choosing a guess in Arrows by its cell, without typing it.

use super::CrossoutScene;
use crate::rules::crossout::{Range, View};

/// A live range, and the number of cells that share it.
pub type Group = (Range, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// What a tap on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Puts this number in the guess.
    Aim(u16),
    Play(u16),
}

pub fn middle(range: Range) -> u16 {
    (range.low + range.high).div_ceil(2)
}

/// A tap on a cell. `aimed` is the guess, if the tap before this one was on the same cell.
pub fn tap(view: &View, at: usize, aimed: Option<u16>) -> Option<Tap> {
    let range = view.cells.get(at)?.live()?;
    Some(match aimed.filter(|guess| range.contains(*guess)) {
        Some(guess) => Tap::Play(guess),
        None if range.low == range.high => Tap::Play(range.low),
        None => Tap::Aim(middle(range)),
    })
}

/// The cells that a guess is known to be after: the one that was tapped, the only one that could
/// hold it, or all that must.
pub fn chosen(view: &View, guess: u16, tapped: Option<usize>) -> Vec<usize> {
    let mut holders = Vec::from_iter(view.holders(guess));
    if holders.len() > 1 && !view.is_certain(guess) {
        holders.retain(|at| Some(*at) == tapped);
    }
    holders
}

pub fn group_of(view: &View, number: u16) -> Option<Group> {
    CrossoutScene::ranges(view)
        .into_iter()
        .find(|(range, _)| range.contains(number))
}

/// The next group beyond the guess, or else beyond the last one played. The ends join up.
pub fn next_group(view: &View, guess: Option<u16>, direction: Direction) -> Option<Group> {
    let from = guess
        .or(view.guesses.last().map(|last| last.number))
        .unwrap_or(0);
    let groups = CrossoutScene::ranges(view);
    match direction {
        Direction::Up => groups
            .iter()
            .find(|(range, _)| range.low > from)
            .or(groups.first()),
        Direction::Down => groups
            .iter()
            .rfind(|(range, _)| range.high < from)
            .or(groups.last()),
    }
    .copied()
}

/// The guess moved by one, within its range. One that is in no range goes to the next range.
pub fn nudge(view: &View, guess: Option<u16>, direction: Direction) -> Option<u16> {
    let Some((guess, (range, _))) = guess.and_then(|guess| Some((guess, group_of(view, guess)?)))
    else {
        return next_group(view, guess, direction).map(|(range, _)| middle(range));
    };
    Some(match direction {
        Direction::Up => range.high.min(guess + 1),
        Direction::Down => range.low.max(guess - 1),
    })
}

/// The range of the one cell that is left, which halving finishes with nothing to decide.
pub fn last_cell(view: &View) -> Option<Range> {
    match CrossoutScene::ranges(view)[..] {
        [(range, 1)] if view.outcome.is_none() => Some(range),
        _ => None,
    }
}
