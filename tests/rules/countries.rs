//! Every country, name and abbreviation in the table.

use std::collections::HashSet;

use facedown::rules::{Country, Letter, Place};

use crate::{letters, place};

const TABLE: &str = include_str!("../../src/rules/country/table.txt");

/// Each entry of the table, with its country and the name that it is or stands for.
fn entries() -> impl Iterator<Item = (Country, &'static str, &'static str)> {
    TABLE.lines().flat_map(|line| {
        let (code, entries) = line.split_once(['*', ' ']).unwrap();
        let country = Country::from_code(code).unwrap();
        entries.split('|').scan("", move |name, entry| {
            if !entry.starts_with('=') {
                *name = entry;
            }
            Some((country, entry, *name))
        })
    })
}

fn names() -> impl Iterator<Item = (Country, &'static str)> {
    entries().filter_map(|(country, entry, name)| (entry == name).then_some((country, name)))
}

/// A name in bare capitals, worked out apart from the product.
fn bare(name: &str) -> String {
    let name = name
        .replace("St.", "Saint")
        .replace("U.S.", "United States");
    let mut name = name.replace('&', "and").to_uppercase();
    for (accented, plain) in "ÅÃÇÉÍÔÜ".chars().zip(["A", "A", "C", "E", "I", "O", "U"]) {
        name = name.replace(accented, plain);
    }
    name.retain(char::is_alphabetic);
    assert!(name.is_ascii(), "{name}");
    name
}

fn sorted_start(name: &str) -> [Letter; 3] {
    let mut start = letters(&bare(name)[..3]);
    start.sort();
    start
}

#[test]
fn the_table_has_iso_3166_kosovo_and_the_four_home_nations() {
    let codes: HashSet<&str> = Country::all().map(Country::code).collect();
    assert_eq!((codes.len(), Country::all().count()), (249 + 5, 249 + 5));
    assert!(codes.is_superset(&["XK", "ENG", "SCT", "WLS", "NIR", "AQ", "TW"].into()));
    for code in ["", "M", "mu", "MU*", "EU", "UN", "ZZ", "AC"] {
        assert_eq!(Country::from_code(code), None, "{code}");
    }
}

#[test]
fn countries_come_in_alphabetical_order() {
    assert!(Country::all().is_sorted_by_key(|country| bare(country.name())[..1].to_owned()));
    let name = |code| Country::from_code(code).unwrap().name();
    assert_eq!(
        ["MU", "MM", "SCT"].map(name),
        ["Mauritius", "Myanmar", "Scotland"]
    );
}

#[test]
fn flags_are_letter_pairs_or_tag_sequences() {
    let flag = |code| Country::from_code(code).unwrap().flag();
    assert_eq!(
        ["MU", "AZ", "XK", "NIR"].map(flag),
        ["🇲🇺", "🇦🇿", "🇽🇰", "🇬🇧"]
    );
    for (code, tags) in [
        ("ENG", "\u{e0065}\u{e006e}\u{e0067}"),
        ("SCT", "\u{e0073}\u{e0063}\u{e0074}"),
        ("WLS", "\u{e0077}\u{e006c}\u{e0073}"),
    ] {
        assert_eq!(flag(code), format!("🏴\u{e0067}\u{e0062}{tags}\u{e007f}"));
    }
}

#[test]
fn a_usual_name_means_its_country_alone() {
    for country in Country::all() {
        assert_eq!(Place::of(country).countries(), [country]);
        assert_eq!(place(country.name()), Place::of(country));
    }
}

#[test]
fn every_name_gives_its_own_first_three_letters_however_it_is_typed() {
    for (country, name) in names() {
        let named = place(name);
        assert_eq!(named.letters(), sorted_start(name), "{name}");
        let is_shared = ["Congo", "Korea", "Virgin Islands"].contains(&name);
        assert_eq!(
            named.countries().len(),
            1 + usize::from(is_shared),
            "{name}"
        );
        assert!(named.countries().contains(&country), "{name}");
        let spaced: String = name.chars().flat_map(|each| [each, ' ']).collect();
        for typed in [bare(name), spaced, format!("the {}.", name.to_lowercase())] {
            assert_eq!(Place::parse_whole(&typed).as_ref(), Ok(&named), "{typed}");
        }
    }
}

#[test]
fn every_abbreviation_stands_for_its_name() {
    for (_, short, name) in entries().filter(|(_, entry, name)| entry != name) {
        assert_eq!(Place::parse_whole(short), Ok(place(name)), "{short}");
        assert_eq!(Place::suggestions(short)[0], name);
        assert_eq!(place(short), place(name), "{short}");
    }
}

#[test]
fn three_letters_mean_every_country_that_they_begin() {
    let names: Vec<_> = names()
        .map(|(country, name)| (country, bare(name)))
        .collect();
    let starts: HashSet<&str> = names.iter().map(|(_, name)| &name[..3]).collect();
    // CAR is an abbreviation too, and is read as that.
    for start in starts.into_iter().filter(|start| *start != "CAR") {
        let begun = names.iter().filter(|(_, name)| name.starts_with(start));
        let mut expected: Vec<Country> = begun.map(|(country, _)| *country).collect();
        expected.dedup();
        let found = place(start);
        assert_eq!(found.countries(), expected, "{start}");
        assert_eq!(found.letters(), sorted_start(start));
        assert_eq!(Place::beginning_with(letters(start)), Some(found));
    }
    for start in ["UAM", "XQZ", "USA", "STL", "THE"] {
        assert_eq!(Place::beginning_with(letters(start)), None, "{start}");
    }
}

#[test]
fn a_letter_is_a_capital_of_a_to_z() {
    let capital = |character| Letter::new(character).map(Letter::as_char);
    assert_eq!(['a', 'Z'].map(capital), [Some('A'), Some('Z')]);
    assert_eq!(['é', '1', '?', 'Ł'].map(capital), [None; 4]);
}
