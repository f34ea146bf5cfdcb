//! A result in words: its headline, its summary in one line, and how good it is.

mod against;
mod figures;

use super::format::{self, number};
use super::messages::t;
use super::{counts, findings, place_match};
use crate::play::Label;
use crate::play::result::{Finished, GameResult, Score, Unit};
use crate::rules::crossout::{Outcome, View};
use crate::rules::place_match::Player;

pub use against::{Comparison, against, comparison};
pub use figures::{Figure, figures, luck, signed, skill};

/// The top of an ending: "Cleared", "85", "points".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub kicker: String,
    /// The score, or the winner.
    pub large: String,
    /// The unit of the score, or the winner's margin.
    pub detail: String,
}

pub fn headline(result: &GameResult) -> Headline {
    let (kicker, large, detail) = match result.score {
        Score::Points {
            points,
            end,
            cleared,
            ..
        } => {
            let kicker = match end {
                _ if cleared > 0 && result.boards.len() > 1 => {
                    t!(result_kicker_run, count = cleared)
                }
                Some(Outcome::Won) => t!(result_kicker_cleared),
                Some(Outcome::Lost) => t!(result_kicker_lost),
                Some(Outcome::Reset | Outcome::Left) | None => t!(result_kicker_left),
            };
            (
                kicker,
                number(points),
                t!(count_points_unit, count = points),
            )
        }
        Score::Turns(turns) => (
            with_findings(t!(result_kicker_solved), result),
            number(turns),
            place_match::turns_unit(turns),
        ),
        Score::Contest {
            winner: None,
            scores,
            unit,
        } => (
            t!(result_kicker_draw),
            t!(result_draw),
            t!(result_each, score = counted(scores[0], unit)),
        ),
        Score::Contest {
            winner: Some(who),
            scores,
            unit,
        } => (
            if result.is_win() {
                t!(result_kicker_won)
            } else {
                t!(result_kicker_beaten)
            },
            t!(
                result_winner,
                name = place_match::player(&result.label, who)
            ),
            t!(
                result_margin,
                score = counted(scores[who as usize], unit),
                other_score = scores[who.other() as usize]
            ),
        ),
    };
    Headline {
        kicker: format::phrases([kicker].into_iter().chain(marks(&result.label))),
        large,
        detail,
    }
}

/// What must be said wherever the score is: that it was practice, or coached.
pub fn marks(label: &Label) -> Vec<String> {
    let practice = label.is_practice.then(|| t!(result_practice));
    practice
        .into_iter()
        .chain(label.coached.then(|| t!(result_coached)))
        .collect()
}

/// The whole game in one line.
pub fn summary(result: &GameResult) -> String {
    match result.score {
        Score::Points {
            points,
            end: None,
            cleared,
            ..
        } if cleared > 0 => {
            t!(
                result_run_under_way,
                count = cleared,
                points = counts::points(points)
            )
        }
        Score::Points {
            points, end: None, ..
        } => t!(result_under_way_with, count = points),
        Score::Points {
            points, cleared, ..
        } if cleared > 0 && result.boards.len() > 1 => {
            t!(result_run, count = cleared, points = counts::points(points))
        }
        Score::Points { .. } | Score::Turns(_) => {
            with_findings(board_summary(&result.label, result.last_board()), result)
        }
        Score::Contest {
            winner: None,
            scores,
            unit,
        } => {
            t!(result_drawn, score = counted(scores[0], unit))
        }
        Score::Contest {
            winner: Some(who),
            scores,
            unit,
        } => t!(
            result_won,
            name = place_match::player(&result.label, who),
            score = counted(scores[who as usize], unit),
            other_score = scores[who.other() as usize]
        ),
    }
}

fn with_findings(score: String, result: &GameResult) -> String {
    format::phrases(
        [score]
            .into_iter()
            .chain(findings::outcome(&result.findings)),
    )
}

/// One of a game's boards in one line.
pub fn board_summary(label: &Label, board: &Finished) -> String {
    let count = board.finds().len();
    match (board, board.lone_player()) {
        (Finished::Crossout(board), _) => crossout_summary(board.view()),
        (_, Some(who)) if label.mode.has_opponent() => {
            t!(
                result_solved_by,
                name = place_match::player(label, who),
                count = count
            )
        }
        _ => t!(result_solved, count = count),
    }
}

fn crossout_summary(view: &View) -> String {
    let count = view.points;
    match view.outcome {
        None => t!(result_under_way_with, count = count),
        Some(Outcome::Won) => t!(result_cleared, count = count),
        Some(Outcome::Lost) => t!(result_lost, count = view.guesses.len(), points = count),
        Some(Outcome::Reset) => t!(result_reset, count = count),
        Some(Outcome::Left) => t!(result_left, count = count),
    }
}

/// The summary as the player would tell it to someone else.
pub(super) fn own_summary(result: &GameResult) -> String {
    match result.score {
        Score::Contest {
            winner: Some(who),
            scores,
            unit,
        } if result.label.mode.has_computer() => {
            let score = counted(scores[who as usize], unit);
            let other_score = scores[who.other() as usize];
            match who {
                Player::One => t!(result_i_won, score = score, other_score = other_score),
                Player::Two => t!(result_i_lost, score = score, other_score = other_score),
            }
        }
        _ => summary(result),
    }
}

fn counted(score: usize, unit: Unit) -> String {
    match unit {
        Unit::Pairs => counts::pairs(score),
        Unit::Turns => counts::turns(score),
    }
}
