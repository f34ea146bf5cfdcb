//! British English without a browser.

use super::locale::{DateStyle, ListStyle, Locale, NumberStyle, Plural};
use crate::record::Day;

const WEEKDAYS: [(&str, &str); 7] = [
    ("Monday", "Mon"),
    ("Tuesday", "Tue"),
    ("Wednesday", "Wed"),
    ("Thursday", "Thu"),
    ("Friday", "Fri"),
    ("Saturday", "Sat"),
    ("Sunday", "Sun"),
];
const MONTHS: [(&str, &str); 12] = [
    ("January", "Jan"),
    ("February", "Feb"),
    ("March", "Mar"),
    ("April", "Apr"),
    ("May", "May"),
    ("June", "Jun"),
    ("July", "Jul"),
    ("August", "Aug"),
    ("September", "Sept"),
    ("October", "Oct"),
    ("November", "Nov"),
    ("December", "Dec"),
];

/// Writes what `Intl` writes for `en-GB`, so that sentences can be tested natively.
pub struct English;

impl Locale for English {
    fn plural(&self, count: f64) -> Plural {
        if count.abs() == 1.0 {
            Plural::One
        } else {
            Plural::Other
        }
    }

    fn list(&self, items: &[String], style: ListStyle) -> String {
        let joint = match style {
            ListStyle::And => " and ",
            ListStyle::Or => " or ",
            ListStyle::Series => ", ",
        };
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => others.join(", ") + joint + last,
        }
    }

    fn number(&self, number: f64, style: NumberStyle) -> String {
        let sign = if number < 0.0 { "−" } else { "" };
        let scaled = |by: f64| (number.abs() * by).round() as u64;
        let decimal = |tenths: u64| format!("{sign}{}.{}", grouped(tenths / 10), tenths % 10);
        match style {
            NumberStyle::Whole => format!("{sign}{}", grouped(scaled(1.0))),
            NumberStyle::Tenths => decimal(scaled(10.0)),
            NumberStyle::Percent => decimal(scaled(1000.0)) + "%",
        }
    }

    fn date(&self, date: Day, style: DateStyle) -> String {
        let (year, month, day) = date.parts();
        let (month, short_month) = MONTHS[month as usize - 1];
        let (weekday, short_weekday) = WEEKDAYS[date.weekday()];
        match style {
            DateStyle::Short => format!("{day} {short_month}"),
            DateStyle::DayAndMonth => format!("{day} {month}"),
            DateStyle::Long => format!("{day} {month} {year}"),
            DateStyle::Month => format!("{month} {year}"),
            DateStyle::Weekday => weekday.into(),
            DateStyle::ShortWeekday => short_weekday.into(),
        }
    }
}

fn grouped(number: u64) -> String {
    if number < 10_000 {
        number.to_string()
    } else {
        in_threes(number)
    }
}

fn in_threes(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", in_threes(thousands), number % 1000),
    }
}
