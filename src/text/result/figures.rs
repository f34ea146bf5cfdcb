//! The three figures under an ending's board, each with its unit.

use crate::play::appraisal::Appraisal;
use crate::play::result::{Finished, GameResult, Score, Unit};
use crate::rules::place_match::Player;
use crate::rules::place_match::mystery::Finding;
use crate::text::findings::named_and_clues;
use crate::text::format::{number, tenths};
use crate::text::{place_match, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub value: String,
    pub caption: String,
}

impl Figure {
    fn counting(count: usize, caption: String) -> Self {
        Self {
            value: number(count),
            caption,
        }
    }
}

/// `met` is the number of countries in the atlas, once they have been counted.
pub fn figures(result: &GameResult, appraisal: &Appraisal, met: Option<usize>) -> Vec<Figure> {
    let board = result.last_played();
    let tries = board.finds().len();
    let played = appraisal.play.into_iter();
    let judged = played
        .clone()
        .flat_map(|play| [skill(play.skill), luck(board, play.luck)]);
    let mut figures = Vec::new();
    match result.score {
        Score::Points { .. } => {
            figures.push(Figure::counting(
                tries,
                t!(review_guesses_unit, count = tries),
            ));
            figures.extend(judged);
        }
        Score::Turns(_) => {
            match mysteries(&result.findings) {
                // The streak will take a place.
                Some(mysteries) if appraisal.streak.is_some() => figures.push(mysteries),
                Some(mysteries) => figures.extend(judged.take(1).chain([mysteries])),
                None => figures.extend(judged),
            }
            let missed = |count| Figure::counting(count, t!(result_missed_unit, count = count));
            if result.shows_atlas() {
                figures.push(Figure {
                    value: met.map_or_else(|| "…".into(), number),
                    caption: t!(result_atlas_unit),
                });
            } else {
                figures.extend(played.map(|play| missed(play.missed)));
            }
        }
        Score::Contest { scores, unit, .. } => {
            figures.extend(Player::BOTH.map(|who| {
                let (count, name) = (
                    scores[who as usize],
                    place_match::player(&result.label, who),
                );
                let caption = match unit {
                    Unit::Pairs => t!(result_pairs_of, count = count, name = name),
                    Unit::Turns => t!(result_turns_of, count = count, name = name),
                };
                Figure::counting(count, caption)
            }));
            let rounds = result.boards.len() / 2;
            figures.push(match unit {
                Unit::Pairs => Figure::counting(tries, t!(result_all_turns_unit, count = tries)),
                Unit::Turns => Figure::counting(rounds, t!(result_rounds_unit, count = rounds)),
            });
        }
    }
    if let Some(streak) = appraisal.streak {
        figures.truncate(2);
        figures.push(Figure::counting(
            streak,
            t!(result_streak_unit, count = streak),
        ));
    }
    figures
}

/// The clues that were charged, or else how many were named.
fn mysteries(findings: &[Finding]) -> Option<Figure> {
    let (named, count) = named_and_clues(findings);
    match findings.len() {
        0 => None,
        total if named < total => Some(Figure::counting(
            named,
            t!(findings_named_unit, count = total),
        )),
        _ => Some(Figure::counting(
            count,
            t!(findings_clues_unit, count = count),
        )),
    }
}

pub fn skill(skill: u8) -> Figure {
    Figure::counting(skill.into(), t!(result_skill_unit))
}

pub fn luck(board: &Finished, luck: f64) -> Figure {
    let caption = match (board, board.lone_player()) {
        (Finished::Crossout(_), _) => t!(result_luck_in_points),
        (_, Some(_)) => t!(result_luck_in_turns),
        (_, None) => t!(result_luck_in_pairs),
    };
    Figure {
        value: signed(luck),
        caption,
    }
}

/// Luck, with a plus sign if it was good.
pub fn signed(luck: f64) -> String {
    if luck >= 0.05 {
        format!("+{}", tenths(luck))
    } else {
        tenths(luck)
    }
}
