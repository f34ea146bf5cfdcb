//! The review of a game.

use super::format::{list, number, phrases, tenths};
use super::locale::ListStyle;
use super::messages::t;
use super::{common, crossout, dates, place_match, result, world};
use crate::analysis::crossout::{Difference, Review};
use crate::analysis::place_match::Missed;
use crate::play::result::Finished;
use crate::play::{Label, Replay, RuleSet, Scene};
use crate::record::Origin;
use crate::rules::crossout::{Range, View};

/// A hit that was less likely than this is called lucky.
const LUCKY: f64 = 0.25;

pub fn guess_columns() -> Vec<String> {
    vec![
        t!(review_column_guess),
        t!(review_column_result),
        t!(review_column_chance),
        t!(review_column_coach),
    ]
}

pub fn board_number(index: usize, boards: usize) -> String {
    t!(common_board_of, number = index + 1, total = boards)
}

pub fn move_number(moves: usize, of: usize) -> String {
    t!(review_move_number, number = moves, total = of)
}

/// How a stored game came out, or else how it stands.
pub fn headline(replay: &Replay) -> String {
    match (replay.result(), replay.scene()) {
        (None, _) if replay.was_started_over() => t!(result_started_over),
        (Some(result), _) if replay.awaits_name() => {
            phrases([result::summary(&result), t!(result_awaits_name)])
        }
        (Some(result), _) => result::summary(&result),
        (None, Scene::Crossout(scene)) => t!(result_under_way_with, count = scene.view.points),
        (None, _) => t!(result_under_way),
    }
}

/// What kind of game it was, and when.
pub fn caption(label: &Label) -> String {
    let (mode, date) = (place_match::mode_and_deck(label), dates::long(label.day));
    let game = match label.origin {
        Origin::Daily(day) => t!(
            review_caption_daily,
            game = common::game(label.mode.kind()),
            date = dates::long(day)
        ),
        Origin::Free => t!(review_caption, mode = mode, date = date),
        Origin::Link => t!(review_caption_link, mode = mode, date = date),
    };
    phrases([game].into_iter().chain(result::marks(label)))
}

/// What a board hid, unless it is a mystery still, or too many countries for a sentence.
pub fn hidden(board: &Finished) -> Option<String> {
    match board {
        Finished::Crossout(board) => Some(bounds(board.deal().bounds())),
        Finished::Match(board) => place_match::can_list(board.view()).then(|| {
            t!(
                review_countries,
                countries = place_match::places_in_sentence(board.view())
            )
        }),
    }
}

/// The player's points from the deal to the end, a reset's cost included.
pub fn balances(view: &View) -> Vec<i32> {
    let mut balances = vec![view.opening_points];
    balances.extend(view.guesses.iter().map(|guess| guess.points));
    balances.push(view.points);
    balances.dedup();
    balances
}

pub fn bounds(bounds: Range) -> String {
    t!(review_bounds, low = bounds.low, high = bounds.high)
}

pub fn you(balance: i32) -> String {
    t!(review_you, points = balance)
}

pub fn pupil(name: &str, balance: i32) -> String {
    t!(review_pupil, name = name, points = balance)
}

pub fn coach(balance: i32) -> String {
    t!(review_coach, points = balance)
}

/// The chart of points, in words.
pub fn chart(yours: &[i32], coach: &[i32]) -> String {
    let series = |balances: &[i32]| list(balances.iter().map(number), ListStyle::Series);
    t!(review_chart, yours = series(yours), coach = series(coach))
}

/// A row for each guess of a board, under [`guess_columns`].
pub fn guess_rows(view: &View, review: &Review, differences: &[Difference]) -> Vec<Vec<String>> {
    let rules = RuleSet::of(view.clues);
    let guesses = view.guesses.iter().zip(&review.guesses).zip(differences);
    let rows = guesses.map(|((guess, judged), difference)| {
        let result = if judged.hit && judged.chance < LUCKY {
            t!(review_lucky_hit)
        } else {
            crossout::history_entry(rules, guess).result
        };
        vec![
            number(guess.number),
            result,
            crossout::chance(judged.chance),
            crossout::difference(judged.coach, *difference),
        ]
    });
    rows.collect()
}

pub fn luck_leaves_out(view: &View) -> String {
    match RuleSet::of(view.clues) {
        RuleSet::Classic => t!(review_luck_leaves_out_classic),
        RuleSet::Arrows => t!(review_luck_leaves_out_arrows),
    }
}

pub fn missed(missed: &Missed) -> String {
    let ([one, other], turn) = (missed.positions.map(|at| at + 1), missed.turn + 1);
    match missed.face.country() {
        Some(country) => t!(
            deck_review_missed,
            one = one,
            other = other,
            turn = turn,
            country = world::in_sentence(country)
        ),
        None => t!(
            review_missed,
            one = one,
            other = other,
            turn = turn,
            letter = place_match::writing(missed.face)
        ),
    }
}

pub fn against_par(turns: usize, par: f64) -> String {
    t!(review_against_par, count = turns, par = tenths(par))
}
