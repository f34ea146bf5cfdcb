//! Dates, the calendar and streaks.

use std::iter::successors;

use super::common::game;
use super::format::date;
use super::language::translation;
use super::locale::DateStyle;
use super::messages::t;
use crate::play::Kind;
use crate::play::daily::Progress;
use crate::record::Day;

/// Where a day is in its week, from 0. The language says which day comes first.
pub fn column(day: Day) -> usize {
    (day.weekday() + 7 - translation().first_weekday) % 7
}

/// "Mon", for column 0.
pub fn weekday_heading(wanted: usize) -> String {
    let mut week = successors(Some(Day::FIRST), |day| Some(day.next())).take(7);
    let day = week.find(|day| column(*day) == wanted);
    day.map(|day| date(day, DateStyle::ShortWeekday))
        .unwrap_or_default()
}

/// "25 Dec".
pub fn short(day: Day) -> String {
    date(day, DateStyle::Short)
}

/// "25 December 2026".
pub fn long(day: Day) -> String {
    date(day, DateStyle::Long)
}

/// "December 2026".
pub fn month(day: Day) -> String {
    date(day, DateStyle::Month)
}

/// "Friday 25 December · 3-day streak".
pub fn today(day: Day, streak: usize) -> String {
    let (weekday, date) = (
        date(day, DateStyle::Weekday),
        date(day, DateStyle::DayAndMonth),
    );
    match streak {
        0 => t!(dates_today, weekday = weekday, date = date),
        _ => t!(
            dates_today_with_streak,
            weekday = weekday,
            date = date,
            count = streak
        ),
    }
}

pub fn no_boards(day: Day) -> String {
    if day < Day::FIRST {
        t!(dates_no_boards, month = month(day))
    } else {
        t!(dates_no_boards_yet, month = month(day))
    }
}

pub fn calendar_of(kind: Kind) -> String {
    t!(dates_calendar_of, game = game(kind))
}

pub fn calendar_day(day: Day, progress: Progress, is_lost: bool) -> String {
    let date = long(day);
    match progress {
        Progress::Unplayed => date,
        Progress::UnderWay => t!(dates_day_under_way, date = date),
        Progress::Late if is_lost => t!(dates_day_lost_late, date = date),
        Progress::Late => t!(dates_day_late, date = date),
        Progress::Finished if is_lost => t!(dates_day_lost, date = date),
        Progress::Finished => t!(dates_day_finished, date = date),
    }
}

pub fn daily_button(progress: Progress) -> String {
    match progress {
        Progress::Unplayed => t!(dates_daily_play),
        Progress::UnderWay => t!(dates_daily_resume),
        Progress::Late | Progress::Finished => t!(dates_daily_result),
    }
}

/// The same button as it is spoken, since Home has one for each game.
pub fn daily_button_of(kind: Kind, progress: Progress) -> String {
    let game = game(kind);
    match progress {
        Progress::Unplayed => t!(dates_daily_play_of, game = game),
        Progress::UnderWay => t!(dates_daily_resume_of, game = game),
        Progress::Late | Progress::Finished => t!(dates_daily_result_of, game = game),
    }
}
/// "next board in 7 h 12 min".
pub fn next_board(minutes: u32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!(result_next_board_soon, minutes = minutes),
        (hours, minutes) => t!(result_next_board, hours = hours, minutes = minutes),
    }
}
