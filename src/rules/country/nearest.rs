//! The countries that a misspelling may have meant.

use super::typed::{Typed, in_full};
use super::{CountryName, Gazetteer};

const MOST_OFFERED: usize = 3;
/// More letters than any name has. Longer text is not compared, which bounds the work.
const MOST_LETTERS: usize = 64;
/// From this many letters, the rest of a name outweighs a wrong initial.
const LONG: usize = 8;

/// The countries nearest to the text, three at most, each with the name that is so near.
pub fn nearest(typed: &Typed) -> Vec<CountryName> {
    let gazetteer = typed.gazetteer;
    let own = own_words(&typed.words, gazetteer);
    let has_common_and_own_words = (1..typed.words.len()).contains(&own.len());
    let shares_a_word = |name: &str| {
        let theirs = gazetteer.telling_words(name);
        let is_near = |word: &str| own.iter().any(|own| remoteness(own, word).is_some());
        own_words(&theirs, gazetteer).into_iter().any(is_near)
    };
    best(typed, |name| {
        let letters = in_full(name);
        let is_within = typed.letters.starts_with(&letters)
            || gazetteer
                .telling_words(name)
                .iter()
                .all(|word| typed.words.contains(word));
        let is_part = typed.letters.len() > 3 && (is_within || letters.contains(&typed.letters));
        // A name that holds the text, or is among its words, rates as one slip.
        let rating = remoteness(&typed.letters, &letters)
            .into_iter()
            .chain(is_part.then_some(2));
        rating
            .min()
            .filter(|_| !has_common_and_own_words || shares_a_word(name))
    })
}

/// The countries whose whole name the text is, but for one slip in five letters. A word such as
/// "republic" earns no second slip, or Ireland's would be Iceland's.
pub fn misspelt(typed: &Typed) -> Vec<CountryName> {
    let own_letters = own_words(&typed.words, typed.gazetteer).concat().len();
    let most = typed.letters.len().min(own_letters.max(5)) / 5;
    best(typed, |name| {
        let slips = slips_to_each_start(typed.letters.as_bytes(), in_full(name).as_bytes());
        slips.last().copied().filter(|slips| *slips <= most)
    })
}

/// The countries whose names rate lowest. One good answer is not padded with poor ones.
fn best(typed: &Typed, rate: impl Fn(&str) -> Option<usize>) -> Vec<CountryName> {
    if !(3..=MOST_LETTERS).contains(&typed.letters.len()) {
        return Vec::new();
    }
    let mut near = Vec::new();
    for entry in typed.gazetteer.entries() {
        let names = entry.names().map(|name| (name, name));
        let official = entry.official_names().filter(|name| may_mean(typed, name));
        let rated = names
            .chain(official.map(|name| (name, entry.name())))
            .filter_map(|(name, shown)| {
                Some((rate(name)?, CountryName::new(entry.country, shown)))
            });
        near.extend(rated.min_by_key(|(rating, _)| *rating));
    }
    let least = near.iter().map(|(rating, _)| *rating).min();
    let best = near.iter().filter(|(rating, _)| Some(*rating) == least);
    best.take(MOST_OFFERED).map(|(_, name)| *name).collect()
}

/// Whether an official name is worth comparing. A few letters would be near to the start of every
/// "Republic of", and a short word with another initial is another word: Asia is not Siam.
fn may_mean(typed: &Typed, official: &str) -> bool {
    let length = typed.letters.len();
    let has_its_initial = || in_full(official).get(..1) == typed.letters.get(..1);
    2 * length > official.len() && (length >= LONG || has_its_initial())
}

fn own_words(words: &[String], gazetteer: Gazetteer) -> Vec<&str> {
    let words = words.iter().map(String::as_str);
    words
        .filter(|word| !gazetteer.is_common_word(word))
        .collect()
}

/// Two for each slip, and one more if only the name's start was tried. `None` beyond about one slip
/// in three letters of the whole name, or one in four of its start.
fn remoteness(typed: &str, name: &str) -> Option<usize> {
    let slips = slips_to_each_start(typed.as_bytes(), name.as_bytes());
    let (to_whole, to_start) = (slips[name.len()], *slips.iter().min()?);
    // A short word with a wrong initial and a second slip is another word: Zaire is not Éire.
    if to_start > 1 && typed.len() < LONG && typed.get(..1) != name.get(..1) {
        return None;
    }
    let is_near = to_whole <= (typed.len() + 1) / 3 || to_start <= (typed.len() + 1) / 4;
    is_near.then_some((2 * to_whole).min(2 * to_start + 1))
}

/// The edit distance from `typed` to each start of `name`, by length. Swapped neighbours count once.
fn slips_to_each_start(typed: &[u8], name: &[u8]) -> Vec<usize> {
    let mut row: Vec<usize> = (0..=name.len()).collect();
    let mut row_before: Vec<usize> = Vec::new();
    for (down, &letter) in typed.iter().enumerate() {
        let mut next = vec![down + 1];
        for (across, &wanted) in name.iter().enumerate() {
            let replaced = row[across] + usize::from(letter != wanted);
            let mut slips = replaced.min(row[across + 1] + 1).min(next[across] + 1);
            if down > 0 && across > 0 && (typed[down - 1], letter) == (wanted, name[across - 1]) {
                slips = slips.min(row_before[across - 1] + 1);
            }
            next.push(slips);
        }
        row_before = std::mem::replace(&mut row, next);
    }
    row
}
