//! The steps of a mystery that version 2 adds, one word each.

use crate::rules::Country;
use crate::rules::place_match::mystery::Step;

pub fn write(step: &Step) -> String {
    match step {
        Step::Clue => "clue".into(),
        Step::Fits(countries) => format!("fits={}", write_codes(countries)),
        Step::Misses(countries) => format!("miss={}", write_codes(countries)),
        Step::Tell => "tell".into(),
    }
}

pub fn read(word: &str) -> Option<Step> {
    match (word, word.split_once('=')) {
        ("clue", _) => Some(Step::Clue),
        ("tell", _) => Some(Step::Tell),
        (_, Some(("fits", codes))) => read_codes(codes).map(Step::Fits),
        (_, Some(("miss", codes))) => read_codes(codes).map(Step::Misses),
        _ => None,
    }
}

pub fn write_codes(countries: &[Country]) -> String {
    let codes: Vec<_> = countries.iter().map(|country| country.code()).collect();
    codes.join("+")
}

pub fn read_codes(codes: &str) -> Option<Vec<Country>> {
    codes.split('+').map(Country::from_code).collect()
}
