//! What one language calls one country.

use super::official::official_names;
use super::{Country, CountryName};

#[derive(Clone, Copy)]
pub struct Entry {
    pub country: Country,
    /// Empty where it is as in English.
    pub capital: &'static str,
    /// With `|` between them, the usual one first. `=` begins an abbreviation of the name before it.
    /// Last come official names, after `!`, and the usual one with soft hyphens, after `~`.
    pub names: &'static str,
    pub is_english: bool,
}

impl Entry {
    pub fn english(country: Country) -> Self {
        Self {
            country,
            capital: "",
            names: country.english_names(),
            is_english: true,
        }
    }

    pub fn name(self) -> &'static str {
        self.names.split('|').next().unwrap_or_default()
    }

    pub fn usual(self) -> CountryName {
        CountryName::new(self.country, self.name())
    }

    /// Its names, the usual one first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.names
            .split('|')
            .filter(|name| !name.starts_with(['=', '!', '~']))
    }

    /// Its abbreviations, each with the name that it stands for.
    pub fn abbreviations(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let mut name = "";
        self.names.split('|').filter_map(move |entry| {
            let short = entry.strip_prefix('=');
            if short.is_none() {
                name = entry;
            }
            Some((short?, name))
        })
    }

    /// Those that are accepted only whole, and stand for the usual name.
    pub fn official_names(self) -> impl Iterator<Item = &'static str> {
        let english = self.is_english.then(|| official_names(self.country));
        self.marked('!').chain(english.into_iter().flatten())
    }

    pub fn hyphenated(self) -> Option<&'static str> {
        self.marked('~').next()
    }

    fn marked(self, mark: char) -> impl Iterator<Item = &'static str> {
        let names = self.names.split('|');
        names.filter_map(move |name| name.strip_prefix(mark))
    }
}
