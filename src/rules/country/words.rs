//! A name as its words, which people shorten, turn round and leave the smallest out of.

use super::Gazetteer;
use crate::rules::spelling::plain;

const APOSTROPHES: &str = "'’‘ʼʻ`´";

pub struct Word {
    /// In a–z.
    pub letters: String,
    /// Whether a full stop follows it, as one does an abbreviation.
    pub has_stop: bool,
}

impl Word {
    /// Whether it is the other's beginning, or its two ends with some of the consonants between:
    /// "Rep" for "República", and "Sta" for "Santa".
    pub fn is_short_for(&self, whole: &Self) -> bool {
        let is_contraction = match (self.letters.as_bytes(), whole.letters.as_bytes()) {
            ([first, middle @ .., last], [start, between @ .., end]) => {
                let mut consonants = between.iter().filter(|one| !b"aeiou".contains(one));
                (first, last) == (start, end)
                    && middle.iter().all(|own| consonants.any(|one| one == own))
            }
            _ => false,
        };
        whole.letters.starts_with(&self.letters) || is_contraction
    }
}

impl Gazetteer {
    /// A text's words in order, without such as "of" and "de".
    pub(super) fn words(self, text: &str) -> Vec<Word> {
        let is_gap = |found| plain(found).is_none() && !APOSTROPHES.contains(found);
        let words = text.split_inclusive(is_gap).map(|word| Word {
            letters: fold(self.without_elision(word)),
            has_stop: word.ends_with('.'),
        });
        let is_small = |word: &Word| match word.letters.as_str() {
            "" | "the" | "of" | "and" => true,
            // The "E." of "E. Unidos" is no "e".
            letters => !word.has_stop && self.is_small_word(letters),
        };
        words.filter(|word| !is_small(word)).collect()
    }

    /// "Iran" for "d’Iran", and "People’s" as it is.
    fn without_elision(self, word: &str) -> &str {
        match word.split_once(|sign| APOSTROPHES.contains(sign)) {
            Some((first, rest)) if self.is_small_word(&fold(first)) => rest,
            _ => word,
        }
    }

    /// The words that tell a name from others, in full and in alphabetical order, since lists
    /// shorten them and turn them round.
    pub(super) fn telling_words(self, text: &str) -> Vec<String> {
        let mut words = Vec::new();
        for word in self.words(text) {
            let full = match word.letters.as_str() {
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
        words.sort();
        words
    }
}

/// A text's letters in a–z.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}
