//! Why an address opens nothing.

use super::messages::t;
use super::{dates, place_match};
use crate::play::Problem;
use crate::record::set::SetError;
use crate::record::{Day, Fault, HAND_IN_LIMIT, LINK_LIMIT};
use crate::rules::crossout::{Bound, DealError};

pub fn title(problem: &Problem) -> String {
    match problem {
        Problem::FutureDay(..) => t!(problems_title_future),
        Problem::ClockTooEarly => t!(problems_title_clock),
        _ => t!(problems_title),
    }
}

pub fn cause(problem: &Problem, today: Day) -> String {
    match problem {
        Problem::TooLong => t!(problems_too_long, count = LINK_LIMIT),
        Problem::HandInTooLong => t!(problems_too_long, count = HAND_IN_LIMIT),
        Problem::NoSuchPage(path) => t!(problems_no_such_page, text = excerpt(path)),
        Problem::NotADate(date) => t!(
            problems_not_a_date,
            text = excerpt(date),
            example = Day::FIRST.to_string()
        ),
        Problem::BeforeFirstDay => t!(problems_before_first_day, date = dates::long(Day::FIRST)),
        Problem::FutureDay(_, day) if *day == today.next() => {
            t!(
                problems_tomorrow,
                date = dates::long(*day),
                today = dates::long(today)
            )
        }
        Problem::FutureDay(_, day) => t!(problems_future_day, date = dates::long(*day)),
        Problem::ClockTooEarly => t!(
            problems_clock,
            today = dates::long(today),
            date = dates::long(Day::FIRST)
        ),
        Problem::NoCode => t!(problems_no_code),
        Problem::Set(error) => set(error),
        Problem::Link(Fault::Damaged) => t!(problems_damaged),
        Problem::Link(Fault::Newer) => t!(problems_newer),
        Problem::NoSuchGame => t!(problems_no_such_game),
    }
}

fn set(error: &SetError) -> String {
    match error {
        SetError::Missing(field) => t!(problems_set_missing, field = field),
        SetError::Twice(field) => t!(problems_set_twice, field = field),
        SetError::Clues => t!(problems_set_clues),
        SetError::Coach => t!(problems_set_coach),
        SetError::Beat(score) => t!(problems_set_beat, text = excerpt(score)),
        SetError::Bounds => t!(problems_set_bounds),
        SetError::NotANumber(item) => t!(problems_set_not_a_number, text = excerpt(item)),
        SetError::Deal(DealError::Bound(Bound::Lower, bound)) => {
            t!(problems_set_lower, bound = bound)
        }
        SetError::Deal(DealError::Bound(Bound::Upper, bound)) => {
            t!(problems_set_upper, bound = bound)
        }
        SetError::Deal(DealError::CellCount(cells)) => t!(problems_set_cell_count, cells = cells),
        SetError::Deal(DealError::Cell(number)) => t!(problems_set_cell, number = number),
        SetError::Deck => t!(deck_set_deck),
        SetError::CountryCode(code) => t!(deck_set_country_code, text = excerpt(code)),
        SetError::PositionZero => t!(deck_set_position, position = 0),
        SetError::DeckDeal(error) => place_match::deal_error(*error),
        SetError::Letters => t!(problems_set_letters),
        SetError::NoCountry => t!(problems_set_no_country),
        SetError::MysteryCode(code) => t!(mystery_set_code, text = excerpt(code)),
        SetError::MysteryLetters => t!(mystery_set_letters),
        SetError::PositionCount(positions) => {
            t!(problems_set_position_count, positions = positions)
        }
        SetError::Position(position) => t!(problems_set_position, position = position),
        SetError::PositionTwice(position) => t!(problems_set_position_twice, position = position),
    }
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
