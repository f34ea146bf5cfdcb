//! How what a player types is compared with a name.

use crate::rules::spelling::plain;

/// How much of a name was typed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    Start,
    Whole,
}

/// Typed text, without its case, accents, spaces, punctuation or leading "The".
pub struct Typed {
    /// Its letters, in a–z.
    pub letters: String,
    /// Whether it had anything that no name has, such as a digit.
    has_stray: bool,
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let letters = fold(text);
        // No name begins with these three letters, so the space after them need not be typed.
        let letters = match letters.strip_prefix("the").unwrap_or(&letters) {
            "st" => "saint",
            letters => letters,
        };
        let is_stray = |found| plain(found).is_none() && !is_space_or_punctuation(found);
        Self {
            letters: letters.into(),
            has_stray: text.chars().any(is_stray),
        }
    }

    pub fn fit(&self, name: &str) -> Fit {
        if self.has_stray || self.letters.is_empty() {
            return Fit::None;
        }
        fit(&self.letters, name)
    }
}

/// A name's letters in a–z, with "St." and the like written out.
pub fn in_full(name: &str) -> String {
    name.split(' ').map(|word| fold(readings(word).0)).collect()
}

/// The words are the name's, not the player's, so "stlucia" and "Pol and" are both understood.
fn fit(typed: &str, name: &str) -> Fit {
    if name.is_empty() {
        return if typed.is_empty() {
            Fit::Whole
        } else {
            Fit::None
        };
    }
    let (word, later_words) = name.split_once(' ').unwrap_or((name, ""));
    let read_as = |reading: &str| {
        let reading = fold(reading);
        match typed.strip_prefix(&reading) {
            Some(rest) => fit(rest, later_words),
            None if reading.starts_with(typed) => Fit::Start,
            None => Fit::None,
        }
    };
    let (full, short) = readings(word);
    read_as(full).max(short.map_or(Fit::None, read_as))
}

/// A word of a name in full, and any shorter way to type it.
fn readings(word: &str) -> (&str, Option<&str>) {
    match word {
        "St." => ("saint", Some(word)),
        "U.S." => ("united states", Some(word)),
        "&" | "and" => ("and", Some("")),
        "the" => (word, Some("")),
        _ => (word, None),
    }
}

fn fold(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

fn is_space_or_punctuation(character: char) -> bool {
    character.is_whitespace()
        || character.is_ascii_punctuation()
        // Latin-1's signs, apostrophes, General Punctuation, East Asian stops, a byte-order mark.
        || matches!(character, '¡'..='¿' | 'ʹ'..='ʿ' | '\u{2000}'..='\u{206f}')
        || matches!(character, '、' | '。' | '！'..='／' | '\u{feff}')
}
