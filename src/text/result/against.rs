//! Whether a score is good: beside a friend's, the coach's, par or the player's best.

use std::cmp::Ordering;

use crate::play::appraisal::{Against, Appraisal};
use crate::play::result::{GameResult, Run, Score};
use crate::text::format::tenths;
use crate::text::verdict::friends_score;
use crate::text::{counts, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub words: String,
    /// `Greater` if the player did better.
    pub lead: Ordering,
}

/// What an ending sets beside the score. A friend's challenge comes before all else.
pub fn comparison(result: &GameResult, appraisal: Option<&Appraisal>) -> Option<Comparison> {
    let Some(verdict) = result.label.verdict else {
        return against(result, appraisal?);
    };
    let (lead, score) = (verdict.lead, friends_score(&result.label, verdict.to_beat));
    let words = match (lead, result.boards.len()) {
        (_, 1) if verdict.gave_up => t!(result_friend_gave_up, score = score),
        _ if verdict.gave_up => t!(result_first_board_gave_up, score = score),
        (Ordering::Greater, 1) => t!(result_friend_better, score = score),
        (Ordering::Equal, 1) => t!(result_friend_level, score = score),
        (Ordering::Less, 1) => t!(result_friend_worse, score = score),
        (Ordering::Greater, _) => t!(result_first_board_better, score = score),
        (Ordering::Equal, _) => t!(result_first_board_level, score = score),
        (Ordering::Less, _) => t!(result_first_board_worse, score = score),
    };
    Some(Comparison { words, lead })
}

/// The score beside the coach's, par or the player's best.
pub fn against(result: &GameResult, appraisal: &Appraisal) -> Option<Comparison> {
    match (appraisal.against?, result.score) {
        (Against::Coach(coach), Score::Points { points, .. }) => {
            let mut comparison = by_coach(points, coach);
            if result.boards.len() > 1 {
                comparison.words = t!(result_last_board, comparison = comparison.words);
            }
            Some(comparison)
        }
        (Against::Best(best), Score::Points { run, points, .. }) => {
            Some(by_best(points, run, best))
        }
        (Against::Par(par), Score::Turns(turns)) => Some(by_par(turns, par)),
        _ => None,
    }
}

fn by_coach(points: i32, coach: i32) -> Comparison {
    // How far below zero a loss ends is no measure.
    let lead = points.max(-1).cmp(&coach.max(-1));
    let words = match lead {
        Ordering::Equal if points < 0 => t!(result_coach_lost_too),
        Ordering::Equal => t!(result_coach_level),
        Ordering::Greater if coach < 0 => t!(result_coach_lost),
        Ordering::Greater => t!(result_coach_ahead, points = points - coach),
        Ordering::Less if points < 0 => t!(result_coach_made, points = coach),
        Ordering::Less => t!(result_coach_behind, points = coach - points),
    };
    Comparison { words, lead }
}

fn by_best(points: i32, run: Option<Run>, best: Run) -> Comparison {
    let (boards, at_best) = (counts::boards(best.boards), counts::points(best.points));
    let (words, lead) = match run.filter(|run| *run >= best) {
        Some(run) if run.points == points => (t!(result_best), Ordering::Greater),
        // A run counts as far as its last cleared board, so later points are not those of the best.
        Some(_) => (
            t!(result_best_at, boards = boards, points = at_best),
            Ordering::Greater,
        ),
        None => (
            t!(result_not_best, boards = boards, points = at_best),
            Ordering::Less,
        ),
    };
    Comparison { words, lead }
}

fn by_par(turns: usize, par: f64) -> Comparison {
    // Par is compared as it is shown, in tenths.
    let lead = ((par * 10.0).round() as usize).cmp(&(turns * 10));
    let par = tenths(par);
    let words = match lead {
        Ordering::Greater => t!(result_par_under, par = par),
        Ordering::Equal => t!(result_par_level, par = par),
        Ordering::Less => t!(result_par_over, par = par),
    };
    Comparison { words, lead }
}
