//! The teacher's side of a lesson.

pub mod csv;
pub mod marks;
pub mod receipt;

use super::format::{phrases, sentences};
use super::{common, counts, dates, place_match, t};
use crate::play::teach::{BoardError, MOST_PUPILS, PASTE_LIMIT, PlanError};
use crate::play::{Mode, ReadyMade};
use crate::record::{Activity, BoardPlan, Day, Lesson, LessonError};

pub fn ready_made(lesson: ReadyMade) -> String {
    match lesson {
        ReadyMade::FlagsOfEurope => t!(teach_flags_of_europe),
        ReadyMade::CapitalsOfAfrica => t!(teach_capitals_of_africa),
        ReadyMade::Halving => t!(teach_halving),
    }
}

pub fn activity(activity: Activity) -> String {
    match activity {
        Activity::Arrows => common::mode(Mode::Arrows),
        Activity::Classic => common::mode(Mode::Classic),
        Activity::Letters => place_match::deck(None),
        Activity::Deck(deck) => place_match::deck(Some(deck)),
    }
}

/// A board's number and what it is, as in "4. Mystery".
pub fn board(index: usize, board: &BoardPlan) -> String {
    t!(teach_board, number = index + 1, activity = what(board))
}

fn what(board: &BoardPlan) -> String {
    match board.activity {
        Activity::Letters if board.mystery => t!(teach_mystery),
        other => activity(other),
    }
}

pub fn tally(lesson: &Lesson, day: Day, handed_in: usize) -> String {
    phrases([
        dates::long(day),
        counts::boards(lesson.boards().len()),
        t!(teach_handed_in, count = handed_in),
    ])
}

pub fn limits() -> String {
    sentences([
        t!(teach_limit_pupils, count = MOST_PUPILS),
        t!(teach_limit_paste, megabytes = PASTE_LIMIT / 1_000_000),
    ])
}

pub fn plan_error(error: &PlanError) -> String {
    match error {
        PlanError::Board(index, cause) => {
            sentences([t!(teach_bad_board, number = index + 1), board_error(*cause)])
        }
        PlanError::Lesson(LessonError::NoTitle) => t!(teach_no_title),
        PlanError::Lesson(LessonError::LongTitle) => {
            t!(teach_long_title, count = Lesson::LONGEST_TITLE)
        }
        PlanError::Lesson(LessonError::Language) => t!(teach_bad_language),
        PlanError::Lesson(LessonError::TaskCount) => {
            t!(teach_most_boards, count = Lesson::MOST_TASKS)
        }
        PlanError::Lesson(LessonError::Countries(index)) => t!(teach_bad_board, number = index + 1),
    }
}

pub fn board_error(error: BoardError) -> String {
    match error {
        BoardError::Crowded(count) => t!(teach_crowded, count = count),
        BoardError::Deck(error) => place_match::deal_error(error),
    }
}
