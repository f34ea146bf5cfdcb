//! Why an address opens nothing.

use super::dates;
use crate::play::Problem;
use crate::record::set::SetError;
use crate::record::{Day, Fault, LINK_LIMIT};
use crate::rules::crossout::{Bound, DealError};

pub const GO_HOME: &str = "Go to the home page";

pub fn title(problem: &Problem) -> &'static str {
    match problem {
        Problem::FutureDay(_) => "Not yet!",
        _ => "This link does not open",
    }
}

pub fn cause(problem: &Problem) -> String {
    match problem {
        Problem::TooLong => {
            format!("It is too long: a link has at most {LINK_LIMIT} characters after its #.")
        }
        Problem::NoSuchPage(path) => format!("Facedown has no page called “{}”.", excerpt(path)),
        Problem::NotADate(date) => format!(
            "“{}” is not a date. Write it as YYYY-MM-DD, like {}.",
            excerpt(date),
            Day::FIRST
        ),
        Problem::BeforeFirstDay => format!(
            "There is no board before the first, of {}.",
            dates::long(Day::FIRST)
        ),
        Problem::FutureDay(day) => format!(
            "That day is still in the future. Its board opens on {}: see you then.",
            dates::long(*day)
        ),
        Problem::Set(error) => set(error),
        Problem::Link(Fault::Damaged) => {
            "It is damaged or cut short. Ask for it again, and copy all of it.".into()
        }
        Problem::Link(Fault::Newer) => {
            "A newer version of Facedown made it. Go online, update, and open it again.".into()
        }
        Problem::NoSuchGame => "That game is not stored in this browser.".into(),
    }
}

fn set(error: &SetError) -> String {
    match error {
        SetError::Missing(field) => format!("The board’s “{field}” is missing from it."),
        SetError::Twice(field) => format!("It gives “{field}” twice."),
        SetError::Clues => "Its “clues” must be none or arrows.".into(),
        SetError::Coach => "Its “coach” must be on or off.".into(),
        SetError::Bounds => "Its “bounds” must be two numbers, like 140-260.".into(),
        SetError::NotANumber(item) => format!(
            "Its list has “{}” where a board’s number should be.",
            excerpt(item)
        ),
        SetError::Deal(DealError::Bound(Bound::Lower, value)) => {
            format!("Its lower bound is {value}, and must be from 100 to 199.")
        }
        SetError::Deal(DealError::Bound(Bound::Upper, value)) => {
            format!("Its upper bound is {value}, and must be from 200 to 299.")
        }
        SetError::Deal(DealError::CellCount(cells)) => {
            format!("A board has 9, 16, 25 or 36 cells, and it lists {cells}.")
        }
        SetError::Deal(DealError::Cell(number)) => {
            format!("One of its cells is {number}, which is outside its bounds.")
        }
        SetError::Letters => "Its “letters” must be exactly three letters, A to Z.".into(),
        SetError::NoCountry => "No country begins with its three letters.".into(),
        SetError::PositionCount(positions) => {
            format!("Its “at” must list six positions, and it lists {positions}.")
        }
        SetError::Position(position) => {
            format!("It has position {position}, and positions go from 1 to 9.")
        }
        SetError::PositionTwice(position) => {
            format!("It uses position {position} twice; all six must be different.")
        }
    }
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
