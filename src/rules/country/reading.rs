//! From typed text to letters, and back. A language's own names are tried first, then English ones,
//! but a whole name in either beats a beginning.

use super::named::countries;
use super::nearest::{misspelt, nearest};
use super::search::{Search, abbreviated, begun, likeliest, listed, named, shortened};
use super::typed::{Typed, first_letters};
use super::words::fold;
use super::{Country, CountryName, Gazetteer, Place, TypingError};

/// The other ways to give a whole name. None accepts a mere beginning.
pub const WHOLE: &[Search] = &[listed, shortened];

impl Gazetteer {
    /// [`Place::parse`] in this language, with more causes told apart.
    pub fn read(self, text: &str) -> Result<Place, TypingError> {
        let readings = self.readings(text);
        let found = first_found(&readings, &[begun, listed, shortened]);
        found.ok_or_else(|| match readings[0].letters.len() {
            _ if readings[0].is_in_another_alphabet() => TypingError::OtherAlphabet,
            ..3 => TypingError::TooShort(offered(&readings, &[likeliest])),
            _ => TypingError::Unknown(offered(&readings, &[nearest])),
        })
    }

    /// Like [`Self::read`], but the start of a name is not enough. So as not to give a mystery
    /// away, its error offers a name only if nearly all of it was typed.
    pub fn read_whole(self, text: &str) -> Result<Place, TypingError> {
        let readings = self.readings(text);
        first_found(&readings, WHOLE).ok_or_else(|| {
            if readings[0].is_in_another_alphabet() {
                TypingError::OtherAlphabet
            } else if readings[0].letters.len() <= 3 || !offered(&readings, &[begun]).is_empty() {
                TypingError::NotWhole
            } else {
                TypingError::Unknown(offered(&readings, &[misspelt]))
            }
        })
    }

    /// [`Place::suggestions`] in this language.
    pub fn suggestions(self, text: &str) -> Vec<&'static str> {
        let found = offered(
            &self.readings(text),
            &[first_thoughts, listed, shortened, nearest],
        );
        found.into_iter().map(CountryName::as_str).collect()
    }

    /// A country under its usual name in this language.
    pub fn place(self, country: Country) -> Place {
        Place::new(first_letters(self.name(country)), vec![country])
    }

    /// The countries meant, members of the UN first, each under the name that gives these letters:
    /// "hol" is Holland or the Holy See. This language is tried, then English, then the usual name.
    pub fn names(self, place: &Place) -> Vec<CountryName> {
        let name = |&country: &Country| {
            let mut languages = [self, Self::ENGLISH].into_iter();
            let name = languages.find_map(|one| one.name_giving(country, place.letters()));
            CountryName::new(country, name.unwrap_or(self.name(country)))
        };
        let names = place.countries().iter().map(name);
        let (members, others): (Vec<_>, _) = names.partition(|name| name.country().is_un_member());
        [members, others].concat()
    }

    fn readings(self, text: &str) -> Vec<Typed> {
        let own = Typed::new(text, self);
        let text = text.trim_start();
        let (first, rest) =
            text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(0));
        // "El Salvador" keeps its article, and "el Perú" does not. The "A." of "A. Samoa" is none.
        let has_article = self.is_small_word(&fold(first)) && !rest.starts_with('.');
        let bare = (has_article && likeliest(&own).is_empty()).then(|| Typed::new(rest, self));
        let english = (!self.is_english()).then(|| Typed::new(text, Self::ENGLISH));
        bare.into_iter().chain([own]).chain(english).collect()
    }
}

/// A name or an abbreviation in any of the readings, or else what these searches find.
pub fn first_found(readings: &[Typed], searches: &[Search]) -> Option<Place> {
    let by = |searches: &[Search]| {
        let found = |typed| searches.iter().find_map(|search| place_of(&search(typed)));
        readings.iter().find_map(found)
    };
    by(&[named, abbreviated]).or_else(|| by(searches))
}

pub fn place_of(found: &[CountryName]) -> Option<Place> {
    let letters = first_letters(found.first()?.as_str());
    Some(Place::new(letters, countries(found)))
}

/// What the first search to find anything finds, so that a good English match beats a poor one at home.
fn offered(readings: &[Typed], searches: &[Search]) -> Vec<CountryName> {
    for search in searches {
        for typed in readings {
            let found = search(typed);
            if !found.is_empty() {
                return told_apart(&found, typed.gazetteer);
            }
        }
    }
    Vec::new()
}

/// The same countries, under their usual names wherever a name such as "Korea" is shared.
fn told_apart(names: &[CountryName], gazetteer: Gazetteer) -> Vec<CountryName> {
    let is_shared = |one: &CountryName| {
        let mut others = gazetteer
            .entries()
            .into_iter()
            .filter(|other| other.country != one.country());
        others.any(|other| other.names().any(|name| name == one.as_str()))
    };
    let own = |one: &CountryName| {
        if is_shared(one) {
            gazetteer.usual_name(one.country())
        } else {
            *one
        }
    };
    names.iter().map(own).collect()
}

/// What an abbreviation stands for and the names that it begins, or else the likeliest names.
fn first_thoughts(typed: &Typed) -> Vec<CountryName> {
    let mut found = abbreviated(typed);
    if found.is_empty() {
        return likeliest(typed);
    }
    found.extend(begun(typed));
    found.dedup_by_key(|found| found.country());
    found
}
