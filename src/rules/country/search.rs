//! The ways in which typed text finds countries, each under the name that it found.

use super::entry::Entry;
use super::typed::{Fit, Typed};
use super::{CountryName, Gazetteer};

const MOST_OFFERED: usize = 4;

pub type Search = fn(&Typed) -> Vec<CountryName>;

pub fn find(gazetteer: Gazetteer, is_wanted: impl Fn(&str) -> bool) -> Vec<CountryName> {
    let wanted = |entry: Entry| {
        let name = entry.names().find(|name| is_wanted(name))?;
        Some(CountryName::new(entry.country, name))
    };
    gazetteer.entries().into_iter().filter_map(wanted).collect()
}

pub fn named(typed: &Typed) -> Vec<CountryName> {
    find(typed.gazetteer, |name| typed.fit(name) == Fit::Whole)
}

/// The countries begun by three letters or more.
pub fn begun(typed: &Typed) -> Vec<CountryName> {
    find(typed.gazetteer, |name| {
        typed.letters.len() >= 3 && typed.fit(name) >= Fit::Start
    })
}

pub fn abbreviated(typed: &Typed) -> Vec<CountryName> {
    let mut found = Vec::new();
    for entry in typed.gazetteer.entries() {
        for (short, name) in entry.abbreviations() {
            if typed.fit(short) == Fit::Whole {
                found.push(CountryName::new(entry.country, name));
            }
        }
    }
    found
}

/// The countries of an official name, or of any name as a list turns it round: "Korea, Rep.".
pub fn listed(typed: &Typed) -> Vec<CountryName> {
    let is_meant = |name| typed.fit(name) == Fit::Whole || typed.has_words_of(name);
    let is_listed = |entry: &Entry| {
        let short = entry.abbreviations().map(|(short, _)| short);
        let mut names = entry.names().chain(short).chain(entry.official_names());
        names.any(is_meant)
    };
    let found = typed.gazetteer.entries().into_iter().filter(is_listed);
    found.map(Entry::usual).collect()
}

/// The country, if there is only one, whose name has been cut short: "Rép. dém. du Congo".
pub fn shortened(typed: &Typed) -> Vec<CountryName> {
    let meant = |entry: Entry| {
        let own = entry.names().find(|name| typed.shortens(name));
        let is_official = || entry.official_names().any(|name| typed.shortens(name));
        own.map(|name| CountryName::new(entry.country, name))
            .or_else(|| is_official().then(|| entry.usual()))
    };
    let found = Vec::from_iter(typed.gazetteer.entries().into_iter().filter_map(meant));
    if found.len() == 1 { found } else { Vec::new() }
}

/// A few of the countries begun: whole names, then usual names, and among those UN members first.
pub fn likeliest(typed: &Typed) -> Vec<CountryName> {
    let mut found = find(typed.gazetteer, |name| typed.fit(name) >= Fit::Start);
    found.sort_by_key(|found| {
        let (country, name) = (found.country(), found.as_str());
        let is_part = typed.fit(name) != Fit::Whole;
        (
            is_part,
            name != typed.gazetteer.name(country),
            !country.is_un_member(),
        )
    });
    found.truncate(MOST_OFFERED);
    found
}
