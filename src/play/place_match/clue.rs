//! A mystery's three clues. Each picture has words that stand in for it.

use std::fmt;

use crate::play::gazetteer;
use crate::play::world::{Flags, Spot};
use crate::rules::{Continent, Country, Letter, Pin, Region, plain};

#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// Only Antarctica has none.
    Continent(Option<Continent>),
    Pin {
        spot: Spot,
        region: Option<Region>,
        neighbour: Country,
    },
    /// A contested flag is left out, and its token is shown instead.
    Flag(Option<SecretFlag>, Token),
}

/// A flag that can be drawn, but not asked whose it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretFlag(Country);

/// What is said in place of a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Capital(&'static str),
    /// For a country with no single capital, or with one that is named like it.
    Spelling {
        letters: usize,
        last: char,
    },
}

impl Clue {
    pub(super) fn first(count: usize, country: Country, letters: [Letter; 3]) -> Vec<Self> {
        let clue = |number| match number {
            0 => Self::Continent(country.continent()),
            1 => Self::Pin {
                spot: country.into(),
                region: region(country),
                neighbour: neighbour(country, letters),
            },
            _ => Self::Flag(
                (!country.has_contested_flag()).then_some(SecretFlag(country)),
                token(country, letters),
            ),
        };
        (0..count).map(clue).collect()
    }
}

impl SecretFlag {
    pub fn url(self, flags: &Flags) -> Option<&str> {
        flags.url(self.0)
    }
}

impl fmt::Debug for SecretFlag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("SecretFlag")
    }
}

/// Its region, unless that is named like it, as Micronesia's is.
fn region(country: Country) -> Option<Region> {
    let names = gazetteer();
    let is_safe = |region: &Region| !names.is_echoed_in(country, names.region(*region));
    country.region().filter(is_safe)
}

/// The nearest UN member that neither could be the answer nor hints at its name.
fn neighbour(country: Country, letters: [Letter; 3]) -> Country {
    let (names, source) = (gazetteer(), gazetteer().source_of(country, letters));
    let pin = country.pin();
    Country::members(None)
        .filter(|other| !source.fits(*other, letters))
        .filter(|other| !names.is_echoed_in(country, names.name(*other)))
        .map(|other| (nearness(pin, other.pin()), other))
        .min_by(|(one, _), (other, _)| other.total_cmp(one))
        .map(|(_, nearest)| nearest)
        .expect("most countries have other letters and other names")
}

/// The cosine of the angle between two points, seen from the middle of the Earth.
fn nearness(one: Pin, other: Pin) -> f64 {
    let [from, to] = [one, other].map(|pin| pin.latitude().to_radians());
    let apart = (one.longitude() - other.longitude()).to_radians();
    from.sin() * to.sin() + from.cos() * to.cos() * apart.cos()
}

/// A spelling is that of the name that gave the letters, which need not be in the player's language.
fn token(country: Country, letters: [Letter; 3]) -> Token {
    let (names, source) = (gazetteer(), gazetteer().source_of(country, letters));
    match names.capital(country) {
        Some(capital) if !names.is_echoed_in(country, capital) => Token::Capital(capital),
        _ => {
            let name = source
                .name_giving(country, letters)
                .unwrap_or(names.name(country));
            let mut letters = name.chars().filter(|one| one.is_alphabetic());
            let count = letters.clone().count();
            let last = letters
                .next_back()
                .and_then(plain)
                .and_then(|plain| plain.chars().next_back());
            Token::Spelling {
                letters: count,
                last: last.unwrap_or_default().to_ascii_uppercase(),
            }
        }
    }
}
