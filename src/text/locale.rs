//! What a language does by rule, and not by translation.

use crate::record::Day;

pub trait Locale {
    fn plural(&self, count: f64) -> Plural;
    fn list(&self, items: &[String], style: ListStyle) -> String;
    /// `number` is already rounded. It is written with − for minus, and no grouping below 10,000.
    fn number(&self, number: f64, style: NumberStyle) -> String;
    fn date(&self, day: Day, style: DateStyle) -> String;
}

/// The plural categories of the Unicode CLDR. Every language has `Other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Plural {
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "zero" => Some(Self::Zero),
            "one" => Some(Self::One),
            "two" => Some(Self::Two),
            "few" => Some(Self::Few),
            "many" => Some(Self::Many),
            "other" => Some(Self::Other),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStyle {
    /// "A, B and C".
    And,
    /// "A, B or C".
    Or,
    /// "A, B, C".
    Series,
}

impl ListStyle {
    pub const ALL: [Self; 3] = [Self::And, Self::Or, Self::Series];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberStyle {
    /// "−5".
    Whole,
    /// "6.0".
    Tenths,
    /// "18.1%", for 0.181.
    Percent,
}

impl NumberStyle {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Tenths, Self::Percent];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// "25 Dec".
    Short,
    /// "25 December".
    DayAndMonth,
    /// "25 December 2026".
    Long,
    /// "December 2026".
    Month,
    /// "Friday".
    Weekday,
    /// "Fri".
    ShortWeekday,
}

impl DateStyle {
    pub const ALL: [Self; 6] = [
        Self::Short,
        Self::DayAndMonth,
        Self::Long,
        Self::Month,
        Self::Weekday,
        Self::ShortWeekday,
    ];
}
