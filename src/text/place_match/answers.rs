//! Place Match's refusals and hints.

use crate::analysis::place_match::{Hint, Reason};
use crate::rules::TypingError;
use crate::rules::place_match::Refusal;
use crate::text::format::{list, sentences};
use crate::text::{ListStyle, t, world};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Picked(at) => t!(place_match_refused_picked, position = at + 1),
        Refusal::Matched(at) => t!(place_match_refused_matched, position = at + 1),
        Refusal::NoCard => t!(place_match_refused_no_card),
        Refusal::WrongCountry => t!(place_match_refused_wrong_country),
        Refusal::Over => t!(status_board_over),
        Refusal::OutOfPlace => t!(place_match_refused_not_now),
    }
}

pub fn country_error(error: &TypingError) -> String {
    let (cause, near) = match error {
        TypingError::OtherAlphabet => return t!(place_match_country_other_alphabet),
        TypingError::NotWhole => return t!(place_match_country_not_whole),
        TypingError::TooShort(near) => (t!(place_match_country_too_short), near),
        TypingError::Unknown(near) if near.is_empty() => (t!(place_match_country_unknown), near),
        TypingError::Unknown(near) => (t!(place_match_country_misspelt), near),
    };
    if near.is_empty() {
        return cause;
    }
    let countries = list(near.iter().copied().map(world::called), ListStyle::Or);
    sentences([cause, t!(place_match_did_you_mean, countries = countries)])
}

pub fn hint(hint: &Hint) -> String {
    let position = hint.position + 1;
    match hint.reason {
        Reason::Pair => t!(place_match_hint_pair, position = position),
        Reason::Partner => t!(place_match_hint_partner, position = position),
        Reason::New => t!(place_match_hint_new, position = position),
        Reason::Safe => t!(place_match_hint_safe, position = position),
    }
}
