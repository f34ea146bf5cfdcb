use std::fmt;

use super::words::number;

/// A date on the player's own calendar. It has no time, so no clock change can move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    year: i32,
    month: i32,
    day: i32,
}

impl Day {
    /// The day of the first daily boards.
    pub const FIRST: Self = Self {
        year: 2026,
        month: 1,
        day: 1,
    };

    /// The date, if the calendar has it.
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let date = Self { year, month, day };
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=date.days_in_month()).contains(&day);
        exists.then_some(date)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let date = Self::new(number(year)?, number(month)?, number(day)?)?;
        (date.to_string() == text).then_some(date)
    }

    /// The year, the month from 1, and the day of the month from 1.
    pub fn parts(self) -> (i32, i32, i32) {
        (self.year, self.month, self.day)
    }

    /// The number of days since [`Day::FIRST`].
    pub fn number(self) -> i32 {
        self.ordinal() - Self::FIRST.ordinal()
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> usize {
        (self.ordinal() % 7) as usize
    }

    pub fn next(self) -> Self {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1)
            .or(Self::new(year, month + 1, 1))
            .unwrap_or(Self {
                year: year + 1,
                month: 1,
                day: 1,
            })
    }

    pub fn previous(self) -> Self {
        let Self { year, month, day } = self;
        match (month, day) {
            (1, 1) => Self {
                year: year - 1,
                month: 12,
                day: 31,
            },
            (_, 1) => Self {
                month: month - 1,
                ..self
            }
            .last_of_month(),
            _ => Self {
                day: day - 1,
                ..self
            },
        }
    }

    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    pub fn last_of_month(self) -> Self {
        Self {
            day: self.days_in_month(),
            ..self
        }
    }

    fn days_in_month(self) -> i32 {
        let leap = self.year % 4 == 0 && (self.year % 100 != 0 || self.year % 400 == 0);
        match self.month {
            2 => 28 + i32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// Days since 1 January of the year 1, a Monday.
    fn ordinal(self) -> i32 {
        let years = self.year - 1;
        let months: i32 = (1..self.month)
            .map(|month| Self { month, ..self }.days_in_month())
            .sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
