//! What a country's names have in common with some letters, or with another name.

use super::typed::first_letters;
use super::{Country, Gazetteer, Letter};

/// How many letters two words must begin with alike to remind one of each other.
const ECHO: usize = 3;
/// Or end with. Endings such as "land" are too common to count.
const RHYME: usize = 5;

impl Gazetteer {
    /// Whether one of a country's names begins with these letters, in any order.
    pub(crate) fn fits(self, country: Country, letters: [Letter; 3]) -> bool {
        self.name_giving(country, letters).is_some()
    }

    /// The language that a country's letters were dealt in: this one if they fit it, or else English.
    pub(crate) fn source_of(self, country: Country, letters: [Letter; 3]) -> Self {
        if self.fits(country, letters) {
            self
        } else {
            Self::ENGLISH
        }
    }

    /// Whether a word of this text begins or ends like a word of a country's name: Tunis and
    /// Tunisia, or Südkorea and Nordkorea.
    pub(crate) fn is_echoed_in(self, country: Country, text: &str) -> bool {
        let own = self.telling_words(self.card_name(country));
        let echoes = |word: &String| own.iter().any(|own| are_alike(own, word));
        self.telling_words(text).iter().any(echoes)
    }

    pub(crate) fn name_giving(
        self,
        country: Country,
        mut letters: [Letter; 3],
    ) -> Option<&'static str> {
        letters.sort_unstable();
        self.entry(country).names().find(|name| {
            let mut own = first_letters(name);
            own.sort_unstable();
            own == letters
        })
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    let is_same = |(mine, theirs): &(u8, u8)| mine == theirs;
    let forwards = one.bytes().zip(other.bytes());
    let backwards = one.bytes().rev().zip(other.bytes().rev());
    forwards.take_while(is_same).count() >= ECHO || backwards.take_while(is_same).count() >= RHYME
}
