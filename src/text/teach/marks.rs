//! The table of marks.

use crate::play::result::Score;
use crate::play::teach::{Difficulty, Done, HardBoard, HardCountry, Mark};
use crate::record::{Activity, BoardPlan};
use crate::rules::place_match::mystery::Finding;
use crate::text::findings::{self, named_and_clues};
use crate::text::format::phrases;
use crate::text::{counts, t, world};

/// A mark as short as a cell needs.
pub fn cell(mark: &Mark) -> String {
    let done = match mark.ended() {
        Some(done) => done,
        None if *mark == Mark::NotBegun => return String::new(),
        None => return "…".into(),
    };
    let (named, count) = named_and_clues(&done.findings);
    let outcome = match done.findings.len() {
        0 => score(done),
        total if named < total && total > 1 => t!(teach_cell_some, named = named, total = total),
        _ if named == 0 => "✗".into(),
        _ if count == 0 => "✓".into(),
        _ => t!(teach_cell_clues, count = count),
    };
    phrases([outcome].into_iter().chain(coached(done)))
}

/// The same in words, with all that its colour says.
pub fn in_full(mark: &Mark) -> String {
    let done = match mark {
        Mark::NotBegun => return t!(teach_not_begun),
        Mark::UnderWay => return t!(teach_under_way),
        Mark::Done(done) => done,
    };
    let remark = match done.score {
        _ if done.awaits_name => Some(t!(teach_under_way)),
        _ if done.went_well || !done.findings.is_empty() => findings::outcome(&done.findings),
        Score::Points { .. } => Some(t!(teach_not_cleared)),
        Score::Turns(_) | Score::Contest { .. } => Some(t!(teach_over_par)),
    };
    phrases([score(done)].into_iter().chain(remark).chain(coached(done)))
}

/// How each of a board's mysteries went. The board's own summary says it of a lone one.
pub fn mysteries(all: &[Finding]) -> Vec<String> {
    if all.len() < 2 {
        return Vec::new();
    }
    let line = |one: &Finding| {
        let outcome = findings::outcome(std::slice::from_ref(one));
        phrases([world::name(one.country)].into_iter().chain(outcome))
    };
    all.iter().map(line).collect()
}

pub fn hard_country(hard: HardCountry) -> String {
    let (country, count, total) = (world::name(hard.country), hard.pupils, hard.of);
    match hard.difficulty {
        Difficulty::NotNamed => t!(
            teach_hard_not_named,
            country = country,
            count = count,
            total = total
        ),
        Difficulty::NeededClues => t!(
            teach_hard_clues,
            country = country,
            count = count,
            total = total
        ),
        Difficulty::MissedPair => t!(
            teach_hard_missed,
            country = country,
            count = count,
            total = total
        ),
    }
}

pub fn hard_board(hard: HardBoard, boards: &[BoardPlan]) -> String {
    match hard {
        HardBoard::Troubled { index, pupils, of } => {
            let (number, activity) = (index + 1, super::what(&boards[index]));
            match boards[index].activity {
                Activity::Arrows | Activity::Classic => {
                    t!(
                        teach_hard_not_cleared,
                        number = number,
                        activity = activity,
                        count = pupils,
                        total = of
                    )
                }
                Activity::Letters | Activity::Deck(_) => {
                    t!(
                        teach_hard_over_par,
                        number = number,
                        activity = activity,
                        count = pupils,
                        total = of
                    )
                }
            }
        }
        HardBoard::FewestPoints { index, mean } => {
            let (number, activity) = (index + 1, super::what(&boards[index]));
            t!(
                teach_hard_fewest,
                number = number,
                activity = activity,
                points = mean
            )
        }
    }
}

fn score(done: &Done) -> String {
    match done.score {
        Score::Turns(turns) => counts::turns(turns),
        Score::Points { points, .. } if done.score.was_left() => t!(result_left, count = points),
        Score::Points { points, .. } => counts::points(points),
        Score::Contest { .. } => String::new(),
    }
}

fn coached(done: &Done) -> Option<String> {
    done.coached.then(|| t!(result_coached))
}
