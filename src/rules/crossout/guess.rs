use super::{Range, Refusal};

/// The zeros of the digits that keyboards type: ASCII, full-width, Arabic, Persian, Devanagari.
const ZEROS: [char; 5] = ['0', '０', '٠', '۰', '०'];

/// Reads a typed guess: a whole number from 100 to 299, with any spaces around it.
pub fn parse_guess(typed: &str) -> Result<u16, Refusal> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Err(Refusal::Empty);
    }
    let negative = typed.strip_prefix(['-', '−']);
    let digits = negative.or(typed.strip_prefix('+')).unwrap_or(typed);
    if digits.is_empty() {
        return Err(Refusal::NotWhole);
    }
    let mut number: u16 = 0;
    for character in digits.chars() {
        let digit = digit(character).ok_or(Refusal::NotWhole)?;
        number = number.saturating_mul(10).saturating_add(digit);
    }
    if negative.is_some() {
        return Err(Refusal::TooLow);
    }
    in_range(number)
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

fn digit(character: char) -> Option<u16> {
    ZEROS
        .into_iter()
        .map(|zero| (character as u32).wrapping_sub(zero as u32))
        .find(|digit| *digit < 10)
        .map(|digit| digit as u16)
}
