//! Playing a lesson, and answering a challenge.

use std::cmp::Ordering;

use super::format::{number, phrases};
use super::messages::t;
use super::{HistoryEntry, crossout, place_match, result};
use crate::play::lesson::NameError;
use crate::play::reply::Comparison;
use crate::play::result::{Finished, GameResult};
use crate::play::{Scene, Step};
use crate::record::HandIn;

/// "3 of 8".
pub fn step(step: &Step) -> String {
    t!(count_of, number = step.number + 1, total = step.boards)
}

pub fn progress(finished: usize, boards: usize) -> String {
    t!(lesson_progress, finished = finished, count = boards)
}

pub fn name_error(error: &NameError) -> String {
    match error {
        NameError::Empty => t!(lesson_name_empty),
        NameError::TooLong => t!(data_limit_name, count = HandIn::LONGEST_NAME),
        NameError::Taken(name) => t!(lesson_name_taken, name = name),
    }
}

/// A result in one line, with any help that it had.
pub fn outcome(result: &GameResult) -> String {
    with_help(result::summary(result), result)
}

/// What goes before a reply's link. Of a run, only the first board is the friend's.
pub fn reply_message(result: &GameResult) -> String {
    let summary = match &result.boards[0] {
        first @ Finished::Crossout(_) => result::board_summary(&result.label, first),
        Finished::Match(_) => result::summary(result),
    };
    t!(reply_message, result = with_help(summary, result))
}

fn with_help(summary: String, result: &GameResult) -> String {
    phrases([summary].into_iter().chain(result::marks(&result.label)))
}

/// The name on a reply, if it has one.
pub fn friend(comparison: &Comparison) -> String {
    match comparison.friend().label.names[0].as_str() {
        "" => t!(reply_friend),
        name => name.into(),
    }
}

pub fn reply_headline(comparison: &Comparison) -> String {
    let name = friend(comparison);
    match (comparison, comparison.lead()) {
        (Comparison::Friend { .. }, _) | (_, None) => t!(reply_answered, name = name),
        (_, Some(Ordering::Greater)) => t!(reply_friend_won, name = name),
        (_, Some(Ordering::Equal)) => t!(reply_level),
        (_, Some(Ordering::Less)) => t!(reply_you_won),
    }
}

/// A row for each guess or turn of the longest game: its number, and what each player did.
pub fn moves_side_by_side<const N: usize>(scenes: [&Scene; N]) -> Vec<Vec<String>> {
    let games = scenes.map(moves);
    let row = |at: usize| {
        let cells = games
            .iter()
            .map(|moves| moves.get(at).cloned().unwrap_or_default());
        [number(at + 1)].into_iter().chain(cells).collect()
    };
    let longest = games.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest).map(row).collect()
}

fn moves(scene: &Scene) -> Vec<String> {
    let line = |entry: HistoryEntry| phrases([entry.played, entry.result]);
    match scene {
        Scene::Crossout(scene) => (scene.view.guesses.iter())
            .map(|guess| line(crossout::history_entry(scene.rules, guess)))
            .collect(),
        Scene::Match(scene) => (scene.view.turns.iter())
            .map(|turn| line(place_match::history_entry(&scene.label, turn)))
            .collect(),
        Scene::SetUp(_) => Vec::new(),
    }
}
