//! How what a player types is compared with a name.

use super::{Gazetteer, Letter};
use crate::rules::spelling::plain;

const APOSTROPHES: &str = "'’‘ʼʻ`´";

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
    /// Its words, as [`telling_words`] gives them.
    pub words: Vec<String>,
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
            words: telling_words(text),
            strays: text.chars().filter(|found| is_stray(*found)).collect(),
        }
    }

    pub fn fit(&self, name: &str) -> Fit {
        if !self.strays.is_empty() || self.letters.is_empty() {
            return Fit::None;
        }
        fit(&self.letters, name)
    }

    pub fn has_words(&self, words: &[String]) -> bool {
        self.strays.is_empty() && self.words == words
    }

    /// Whether most of its letters are. One or two among Latin letters are taken for a slip.
    pub fn is_in_another_alphabet(&self) -> bool {
        let foreign = self.strays.iter().filter(|stray| !stray.is_numeric());
        foreign.count() > self.letters.len()
    }
}

/// A name's letters in a–z, with "St." and the like written out.
pub fn in_full(name: &str) -> String {
    name.split(' ').map(|word| fold(readings(word).0)).collect()
}

pub fn first_letters(name: &str) -> [Letter; 3] {
    Letter::first_three(&in_full(name))
}

/// The words that tell a name from others, in full and in alphabetical order, since lists shorten
/// them and turn them round.
pub fn telling_words(text: &str) -> Vec<String> {
    let is_gap = |found| plain(found).is_none() && !APOSTROPHES.contains(found);
    let mut words = Vec::new();
    for word in text.split(is_gap).map(fold) {
        let full = match word.as_str() {
            "" | "the" | "of" | "and" => continue,
            // No two countries differ only by such a status.
            "bailiwick" | "collectivity" | "commonwealth" | "country" | "department"
            | "territory" => continue,
            "dem" => "democratic",
            "fed" | "federated" | "federative" => "federal",
            "is" | "isl" | "isls" => "islands",
            "n" => "north",
            "s" => "south",
            "eq" => "equatorial",
            "rep" => "republic",
            "st" => "saint",
            "sts" => "states",
            word => word,
        };
        words.push(full.to_owned());
    }
    words.sort_unstable();
    words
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
        "St." | "Saint" => ("saint", Some("st")),
        "U.S." => ("united states", Some(word)),
        "&" | "and" => ("and", Some("")),
        "the" => (word, Some("")),
        _ => (word, None),
    }
}

fn fold(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

fn is_stray(character: char) -> bool {
    // Unicode counts some of Latin-1's signs, and some apostrophes, as letters or numbers.
    let is_sign = matches!(character, '¡'..='¿' | 'ʹ'..='ʿ');
    character.is_alphanumeric() && plain(character).is_none() && !is_sign
}
