//! Dates, the calendar and streaks.

use super::common::game;
use crate::play::Kind;
use crate::play::daily::Progress;
use crate::record::Day;

pub const WEEKDAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub const CALENDAR: &str = "Past boards";
pub const EARLIER_MONTH: &str = "Earlier month";
pub const LATER_MONTH: &str = "Later month";
pub const LEGEND: &str =
    "✓ finished, … under way. Only a board begun on its own day adds to a streak.";
pub const NEW_DAY: &str = "A new day has begun.";

fn month_name(day: Day) -> &'static str {
    MONTHS[day.parts().1 as usize - 1]
}

/// "Mo".
pub fn weekday_heading(weekday: usize) -> &'static str {
    &WEEKDAYS[weekday][..2]
}

/// "25 Dec".
pub fn short(day: Day) -> String {
    format!("{} {}", day.parts().2, &month_name(day)[..3])
}

/// "25 December 2026".
pub fn long(day: Day) -> String {
    format!("{} {}", day.parts().2, month(day))
}

/// "December 2026".
pub fn month(day: Day) -> String {
    format!("{} {}", month_name(day), day.parts().0)
}

/// "Friday 25 December · 3-day streak".
pub fn today(day: Day, streak: usize) -> String {
    let streak = if streak == 0 {
        String::new()
    } else {
        format!(" · {streak}-day streak")
    };
    format!(
        "{} {} {}{streak}",
        WEEKDAYS[day.weekday()],
        day.parts().2,
        month_name(day)
    )
}

pub fn no_boards(day: Day) -> String {
    format!(
        "There are no boards for {}{}.",
        month(day),
        if day < Day::FIRST { "" } else { " yet" }
    )
}

pub fn calendar_of(kind: Kind) -> String {
    format!("Past boards of {}", game(kind))
}

pub fn calendar_day(day: Day, progress: Progress) -> String {
    long(day)
        + match progress {
            Progress::Unplayed => "",
            Progress::UnderWay => ", under way",
            Progress::Late | Progress::Finished => ", finished",
        }
}

pub fn daily_button(progress: Progress) -> &'static str {
    match progress {
        Progress::Unplayed => "Play today’s board",
        Progress::UnderWay => "Resume today’s board",
        Progress::Late | Progress::Finished => "See today’s result",
    }
}
