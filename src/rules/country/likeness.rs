//! What a country's names have in common with some letters, or with another name.

use super::typed::{first_letters, in_full};
use super::{Country, Gazetteer, Letter};

/// How many letters two words must begin with alike to remind one of each other.
const ECHO: usize = 3;
/// Or end with. Endings such as "land" are too common to count.
const RHYME: usize = 5;
/// And so is a longer one, such as "istan", if this many countries have it.
const FAMILY: usize = 4;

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
        let echoes = |word: &String| own.iter().any(|own| self.are_alike(own, word));
        self.telling_words(text).iter().any(echoes)
    }

    fn are_alike(self, one: &str, other: &str) -> bool {
        let is_rare = |ending: &str| {
            let names = self.countries().map(|country| in_full(self.name(country)));
            names.filter(|name| name.ends_with(ending)).count() < FAMILY
        };
        let start = one.get(..ECHO);
        let ending = one.len().checked_sub(RHYME).map(|at| &one[at..]);
        start.is_some_and(|start| other.starts_with(start))
            || ending.is_some_and(|ending| other.ends_with(ending) && is_rare(ending))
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
