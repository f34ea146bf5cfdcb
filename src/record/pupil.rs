//! A pupil's name or number, in any script.

use std::fmt;

use super::seal::checksum;
use super::words::number;

/// A name, whatever its capitals and spacing. It is written in decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PupilId(u32);

impl PupilId {
    pub fn of(name: &str) -> Self {
        Self(checksum(tidy(name).to_lowercase().as_bytes()))
    }

    pub fn parse(digits: &str) -> Option<Self> {
        number(digits).map(Self)
    }
}

impl fmt::Display for PupilId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A name or a title on one line, with single spaces and nothing that reorders the text around it.
///
/// Links are read through this, so what it removes must never grow. The joiners stay, since
/// Persian, Sinhala and emoji need them.
pub fn tidy(typed: &str) -> String {
    let mut text = typed.to_owned();
    text.retain(|found| match found {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => false,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => false,
        _ => found.is_whitespace() || !found.is_control(),
    });
    Vec::from_iter(text.split_whitespace()).join(" ")
}
