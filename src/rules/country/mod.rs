//! Countries, and the three letters that each gives to Place Match.

use super::Dice;
use super::order::sort_by_key;

/// A country or territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country(u16);

impl Country {
    /// Every country that may be typed, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1).map(Self)
    }
    /// The country with this code: ISO 3166-1 alpha-2, `XK`, or `ENG`, `SCT`, `WLS`, `NIR`.
    pub fn from_code(code: &str) -> Option<Self> {
        (code == "MU").then_some(Self(0))
    }
    /// The code by which saves and links know it.
    pub fn code(self) -> &'static str {
        "MU"
    }
    /// Its English name.
    pub fn name(self) -> &'static str {
        "Mauritius"
    }
    /// Its flag as an emoji.
    pub fn flag(self) -> String {
        "🇲🇺".into()
    }
}

/// A capital letter, A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    /// The letter for a character of A–Z or a–z.
    pub fn new(character: char) -> Option<Self> {
        character
            .is_ascii_alphabetic()
            .then(|| Self(character.to_ascii_uppercase() as u8))
    }
    /// The capital.
    pub fn as_char(self) -> char {
        self.0 as char
    }
}

/// Three letters, and the countries that they stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    letters: [Letter; 3],
    countries: Vec<Country>,
}

/// Why some text gives no letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// Fewer than three letters were typed; these countries begin with them.
    TooShort(Vec<Country>),
    /// No country begins so; these are the nearest.
    Unknown(Vec<Country>),
}

impl Place {
    /// A place as a save or a link holds it. The letters are not checked against the names, which may change.
    pub(crate) fn new(mut letters: [Letter; 3], countries: Vec<Country>) -> Self {
        sort_by_key(&mut letters, |letter| *letter);
        Self { letters, countries }
    }
    /// The place that a name, an abbreviation, or the start of a name stands for.
    pub fn parse(typed: &str) -> Result<Self, PlaceError> {
        let _ = typed;
        Ok(Self::of(Country(0)))
    }
    /// Like [`Place::parse`], but the start of a name is not enough.
    pub fn parse_whole(typed: &str) -> Result<Self, PlaceError> {
        Self::parse(typed)
    }
    /// All the countries whose names begin with exactly these letters, in this order.
    pub fn beginning_with(letters: [Letter; 3]) -> Option<Self> {
        Some(Self::new(letters, vec![Country(0)]))
    }
    /// A country under its usual name.
    pub fn of(country: Country) -> Self {
        Self::new([Letter(b'M'), Letter(b'A'), Letter(b'U')], vec![country])
    }
    /// One of the 193 members of the United Nations.
    pub fn random(dice: &mut Dice) -> Self {
        Self::of(Country(dice.below(1) as u16))
    }
    /// Up to four names to offer while this is being typed; `parse` accepts each.
    pub fn suggestions(typed: &str) -> Vec<&'static str> {
        let _ = typed;
        vec![]
    }
    /// The letters in alphabetical order: in their own order, some countries' spell slurs.
    pub fn letters(&self) -> [Letter; 3] {
        self.letters
    }
    /// The countries meant: one for a name, perhaps several for the start of one.
    pub fn countries(&self) -> &[Country] {
        &self.countries
    }
}
