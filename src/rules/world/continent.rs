use super::look_up;

const NAMES: &str = include_str!("regions.txt");

/// A continent of the United Nations' M49 standard, with the Americas as two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Continent {
    /// With the islands of the western Indian Ocean.
    Africa,
    /// With Cyprus, Türkiye and the Caucasus.
    Asia,
    /// With all of Russia.
    Europe,
    /// With Central America and the Caribbean.
    NorthAmerica,
    /// From Colombia southwards.
    SouthAmerica,
    /// Australia, New Zealand and the islands of the Pacific.
    Oceania,
}

impl Continent {
    /// Every continent.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            Self::Africa,
            Self::Asia,
            Self::Europe,
            Self::NorthAmerica,
            Self::SouthAmerica,
            Self::Oceania,
        ]
        .into_iter()
    }

    /// The continent with this code.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|continent| continent.code() == code)
    }

    /// The word by which saves and links know it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Africa => "africa",
            Self::Asia => "asia",
            Self::Europe => "europe",
            Self::NorthAmerica => "north-america",
            Self::SouthAmerica => "south-america",
            Self::Oceania => "oceania",
        }
    }

    /// The whole continent, as M49 numbers it.
    pub fn region(self) -> Region {
        Region(match self {
            Self::Africa => "002",
            Self::Asia => "142",
            Self::Europe => "150",
            Self::NorthAmerica => "003",
            Self::SouthAmerica => "005",
            Self::Oceania => "009",
        })
    }

    /// Its English name.
    pub fn name(self) -> &'static str {
        self.region().name()
    }
}

/// A part of the world in M49, such as Western Africa.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region(&'static str);

impl Region {
    pub(super) fn from_code(code: &'static str) -> Option<Self> {
        look_up(NAMES, code).map(|_| Self(code))
    }

    /// Its three digits, by which CLDR names it in any language.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// Its English name.
    pub fn name(self) -> &'static str {
        look_up(NAMES, self.0).unwrap_or_default()
    }
}
