//! How what a player types is compared with a name.

use super::words::{Word, fold};
use super::{Gazetteer, Letter};
use crate::rules::spelling::plain;

/// How much of a name was typed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    Start,
    Whole,
}

/// Typed text, without its case, accents, spaces, punctuation, emoji or leading "The".
pub struct Typed {
    /// The names that it is compared with.
    pub gazetteer: Gazetteer,
    /// Its letters, in a–z.
    pub letters: String,
    /// Its words, as [`Gazetteer::telling_words`] gives them.
    pub words: Vec<String>,
    /// Its words as they were typed.
    written: Vec<Word>,
    /// The digits, and the letters of other alphabets, which no name has.
    strays: Vec<char>,
}

impl Typed {
    pub fn new(text: &str, gazetteer: Gazetteer) -> Self {
        let letters = fold(text);
        // No name begins with these three letters, so the space after them need not be typed.
        let letters = match letters.strip_prefix("the").unwrap_or(&letters) {
            "st" => "saint",
            letters => letters,
        };
        Self {
            gazetteer,
            letters: letters.into(),
            words: gazetteer.telling_words(text),
            written: gazetteer.words(text),
            strays: text.chars().filter(|found| is_stray(*found)).collect(),
        }
    }

    pub fn fit(&self, name: &str) -> Fit {
        if !self.strays.is_empty() || self.letters.is_empty() {
            return Fit::None;
        }
        fit(&self.letters, name)
    }

    /// Whether it has a name's words, in any order.
    pub fn has_words_of(&self, name: &str) -> bool {
        self.strays.is_empty() && self.words == self.gazetteer.telling_words(name)
    }

    /// Whether it is a name of several words, with some of them cut short. Initials alone are not.
    pub fn shortens(&self, name: &str) -> bool {
        let has_a_long_word = self.written.iter().any(|word| word.letters.len() >= 3);
        if !self.strays.is_empty() || self.written.len() < 2 || !has_a_long_word {
            return false;
        }
        let whole = self.gazetteer.words(name);
        // Without its stop, a short last word is a mere beginning, and a longer one is a slip.
        let stands_for = |(at, (own, full)): (usize, (&Word, &Word))| {
            let may_be_short = own.has_stop || (own.letters.len() <= 3 && at + 1 < whole.len());
            own.letters == full.letters || (may_be_short && own.is_short_for(full))
        };
        whole.len() == self.written.len()
            && self.written.iter().zip(&whole).enumerate().all(stands_for)
    }

    /// Whether most of its letters are. One or two among Latin letters are taken for a slip.
    pub fn is_in_another_alphabet(&self) -> bool {
        let foreign = self.strays.iter().filter(|stray| !stray.is_numeric());
        foreign.count() > self.letters.len()
    }
}

/// A name's letters in a–z, with "St." and the like written out.
pub fn in_full(name: &str) -> String {
    name.split(' ')
        .map(|word| fold(spellings(word).0))
        .collect()
}

pub fn first_letters(name: &str) -> [Letter; 3] {
    Letter::first_three(&in_full(name))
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
    let read_as = |spelling: &str| {
        let spelling = fold(spelling);
        match typed.strip_prefix(&spelling) {
            Some(rest) => fit(rest, later_words),
            None if spelling.starts_with(typed) => Fit::Start,
            None => Fit::None,
        }
    };
    let (full, short) = spellings(word);
    read_as(full).max(short.map_or(Fit::None, read_as))
}

/// A word of a name in full, and any shorter way to type it.
fn spellings(word: &str) -> (&str, Option<&str>) {
    match word {
        "St." | "Saint" => ("saint", Some("st")),
        "U.S." => ("united states", Some(word)),
        "&" | "and" => ("and", Some("")),
        "the" => (word, Some("")),
        _ => (word, None),
    }
}

fn is_stray(character: char) -> bool {
    // Unicode counts some of Latin-1's signs, and some apostrophes, as letters or numbers.
    let is_sign = matches!(character, '¡'..='¿' | 'ʹ'..='ʿ');
    character.is_alphanumeric() && plain(character).is_none() && !is_sign
}
