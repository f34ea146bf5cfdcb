//! The writing on a card, and the room that it needs.

use crate::play::gazetteer;
use crate::rules::Country;
use crate::rules::place_match::Face;
use crate::text::world;

/// The writing on a card. A flag's is shown only until the flag itself has arrived.
pub fn writing(face: Face) -> String {
    match face {
        Face::Letter(letter) => letter.as_char().into(),
        Face::Empty => "?".into(),
        Face::Flag(country) | Face::Name(country) => name(country),
        Face::Capital(country) => capital(country),
    }
}

/// The same, as it is printed.
pub fn printing(face: Face) -> String {
    match face {
        Face::Name(country) => gazetteer().hyphenated(country).into(),
        _ => writing(face),
    }
}

pub(super) fn name(country: Country) -> String {
    gazetteer().card_name(country).into()
}

/// An old save may hold a country that no longer has a single capital. Its name still pairs.
pub(super) fn capital(country: Country) -> String {
    world::capital(country).unwrap_or_else(|| name(country))
}

/// About how wide a card must be, in hundredths of an em, to hold this on three lines with no
/// word broken.
pub fn card_width(writing: &str) -> u32 {
    let of_letter = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | '.' | '’' | ' ' => 30,
        'f' | 'r' | 't' | '-' | '\u{ad}' => 42,
        'm' | 'w' | 'M' | 'W' => 95,
        _ if letter.is_uppercase() => 76,
        _ => 64,
    };
    let width = |text: &str| text.chars().map(of_letter).sum::<u32>();
    let words = writing
        .split_inclusive([' ', '-', '\u{ad}'])
        .map(str::trim_end);
    words.map(width).fold(width(writing) * 10 / 22, u32::max)
}
