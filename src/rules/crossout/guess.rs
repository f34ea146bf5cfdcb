use super::{Range, Refusal};
use crate::rules::is_invisible;

/// The zero of each script's decimal digits: category Nd of Unicode 17, which comes in runs of ten.
const ZEROS: [u32; 77] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
    0x104a0, 0x10d30, 0x10d40, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0,
    0x11650, 0x116c0, 0x116d0, 0x116da, 0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50,
    0x11da0, 0x11de0, 0x11f50, 0x16130, 0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce,
    0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
];

/// Reads a typed guess: a whole number from 100 to 299, in any script's digits, with any spaces around it.
pub fn parse_guess(typed: &str) -> Result<u16, Refusal> {
    let typed = trimmed(typed);
    if typed.is_empty() {
        return Err(Refusal::Empty);
    }
    let negative = typed.strip_prefix(['-', '−', '－']);
    let digits = negative
        .or(typed.strip_prefix(['+', '＋']))
        .unwrap_or(typed);
    if digits.is_empty() {
        return Err(Refusal::NotWhole);
    }
    let mut number: u16 = 0;
    for character in digits.chars() {
        let digit = decimal_digit(character).ok_or(Refusal::NotWhole)?;
        number = number.saturating_mul(10).saturating_add(digit.into());
    }
    if negative.is_some() {
        return Err(Refusal::TooLow);
    }
    in_range(number)
}

/// Reads a lone digit. No guess is one, so in Classic it is the number of a [`Choice`](super::Choice).
pub fn parse_digit(typed: &str) -> Option<u8> {
    decimal_digit(trimmed(typed).parse().ok()?)
}

fn trimmed(typed: &str) -> &str {
    typed.trim_matches(|edge: char| edge.is_whitespace() || is_invisible(edge))
}

pub(super) fn in_range(number: u16) -> Result<u16, Refusal> {
    if number < Range::ALL.low {
        Err(Refusal::TooLow)
    } else if number > Range::ALL.high {
        Err(Refusal::TooHigh)
    } else {
        Ok(number)
    }
}

/// The value of a decimal digit of any script.
pub fn decimal_digit(character: char) -> Option<u8> {
    ZEROS
        .into_iter()
        .map(|zero| (character as u32).wrapping_sub(zero))
        .find(|digit| *digit < 10)
        .map(|digit| digit as u8)
}
