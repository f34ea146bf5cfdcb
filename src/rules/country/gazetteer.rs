//! The names of countries, capitals and regions in one language.

#![allow(missing_docs, reason = "it is no part of the library's interface")]

use super::entry::Entry;
use super::{Country, CountryName};
use crate::rules::Region;

/// The app's way to name places in the player's language. The library itself speaks English.
#[derive(Clone, Copy)]
pub struct Gazetteer(Option<&'static Translated>);

/// Words that many names have, and that therefore make no two alike.
const COMMON_IN_ENGLISH: &str = "confederation|democratic|federal|federation|island|islands|\
    kingdom|peoples|republic|state|states";

struct Translated {
    /// The lines about the whole language.
    head: &'static str,
    /// The lines about places, in one of its locales.
    places: &'static str,
    entries: Vec<Entry>,
}

impl Gazetteer {
    pub const ENGLISH: Self = Self(None);

    /// Reads a file of `locales/names`, unless it lacks a country. Of its locales, such as Brazil's
    /// and Portugal's, it takes the first that is `wanted`, or else its own first.
    ///
    /// The result is never freed, as the names that it gives out last for ever.
    pub fn parse(text: &'static str, wanted: &[String]) -> Option<Self> {
        let mut parts = text.split("\nlocale|");
        let (head, locales) = (parts.next()?, Vec::from_iter(parts));
        let serves = |places: &str, tag: &str| {
            let tags = places.lines().next().unwrap_or_default();
            tags.split('|').any(|own| own.eq_ignore_ascii_case(tag))
        };
        let serving = |tag: &String| locales.iter().find(|places| serves(places, tag));
        let places = *wanted.iter().find_map(serving).or(locales.first())?;
        let entry = |line: &'static str| {
            let (code, rest) = line.split_once('|')?;
            let (capital, names) = rest.split_once('|')?;
            Some(Entry {
                country: Country::from_code(code)?,
                capital,
                names,
                is_english: false,
            })
        };
        let entries: Vec<Entry> = places.lines().filter_map(entry).collect();
        let is_whole = entries.len() == Country::all().count();
        let translated = Translated {
            head,
            places,
            entries,
        };
        is_whole.then(|| Self(Some(Box::leak(Box::new(translated)))))
    }

    /// Every country, in this language's alphabetical order.
    pub fn countries(self) -> impl Iterator<Item = Country> {
        self.entries().into_iter().map(|entry| entry.country)
    }

    pub fn name(self, country: Country) -> &'static str {
        self.entry(country).name()
    }

    /// Its name in a deck, where "Congo - Kinshasa" would give its capital away.
    pub fn card_name(self, country: Country) -> &'static str {
        let mut names = self.entry(country).names();
        names
            .find(|name| !name.contains(" - "))
            .unwrap_or(self.name(country))
    }

    /// The same, with soft hyphens if it has a word that is too long for a card.
    pub fn hyphenated(self, country: Country) -> &'static str {
        let own = self.entry(country).hyphenated();
        own.unwrap_or(self.card_name(country))
    }

    pub fn capital(self, country: Country) -> Option<&'static str> {
        let own = Some(self.entry(country).capital).filter(|own| !own.is_empty());
        country.capital().map(|english| own.unwrap_or(english))
    }

    pub fn region(self, region: Region) -> &'static str {
        self.line(region.code()).unwrap_or(region.name())
    }

    pub(crate) fn usual_name(self, country: Country) -> CountryName {
        self.entry(country).usual()
    }

    pub(crate) fn is_english(self) -> bool {
        self.0.is_none()
    }

    /// Whether this is an article, or joins the words of a name. It must be in a–z.
    pub(super) fn is_small_word(self, word: &str) -> bool {
        self.line("small")
            .is_some_and(|small| small.split('|').any(|one| one == word))
    }

    /// Whether many names have this word, as they do "republic". It must be in a–z.
    pub(super) fn is_common_word(self, word: &str) -> bool {
        let common = self.line("common").unwrap_or(COMMON_IN_ENGLISH);
        common.split('|').any(|one| one == word)
    }

    pub(super) fn entries(self) -> Vec<Entry> {
        match self.0 {
            Some(translated) => translated.entries.clone(),
            None => Country::all().map(Entry::english).collect(),
        }
    }

    pub(super) fn entry(self, country: Country) -> Entry {
        let mut entries = self.0.iter().flat_map(|translated| &translated.entries);
        let own = entries.find(|entry| entry.country == country);
        own.copied().unwrap_or(Entry::english(country))
    }

    fn line(self, key: &str) -> Option<&'static str> {
        let mut lines = self.0?.head.lines().chain(self.0?.places.lines());
        lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('|'))
    }
}
