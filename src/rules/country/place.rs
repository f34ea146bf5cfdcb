use super::nearest::nearest;
use super::typed::{Fit, Typed, in_full};
use super::{Country, Letter};
use crate::rules::Dice;
use crate::rules::order::sort_by_key;

const MOST_OFFERED: usize = 4;

/// Countries, each under the name by which it was found.
type Found = Vec<(Country, &'static str)>;

/// Three letters, and the countries that they stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    letters: [Letter; 3],
    countries: Vec<Country>,
}

/// Why some text gives no letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// Fewer than three letters were typed; up to four countries that begin with them.
    TooShort(Vec<Country>),
    /// No country begins so; the nearest, if any is near, three at most.
    Unknown(Vec<Country>),
}

impl Place {
    /// A place as a save or a link holds it. The letters are not checked against the names, which
    /// may change.
    pub(crate) fn new(mut letters: [Letter; 3], countries: Vec<Country>) -> Self {
        sort_by_key(&mut letters, |letter| *letter);
        Self { letters, countries }
    }

    /// The place that a name, an abbreviation, or the start of a name stands for.
    ///
    /// A whole name means that country alone: Niger is not also Nigeria. The game asks for three
    /// letters, so those that begin a name are read as that before they are read as an
    /// abbreviation: CAR is the Caribbean Netherlands.
    pub fn parse(typed: &str) -> Result<Self, PlaceError> {
        let typed = Typed::new(typed);
        Self::from_found(named(&typed, Fit::Whole))
            .or_else(|| Self::from_found(begun(&typed)))
            .or_else(|| Self::from_found(abbreviated(&typed)))
            .ok_or_else(|| error(&typed))
    }

    /// Like [`Place::parse`], but the start of a name is not enough. Its error then offers no
    /// country, which would give a mystery away for three letters.
    pub fn parse_whole(typed: &str) -> Result<Self, PlaceError> {
        let typed = Typed::new(typed);
        Self::from_found(named(&typed, Fit::Whole))
            .or_else(|| Self::from_found(abbreviated(&typed)))
            .ok_or_else(|| match error(&typed) {
                PlaceError::TooShort(_) => PlaceError::TooShort(Vec::new()),
                _ if typed.letters.len() == 3 => PlaceError::Unknown(Vec::new()),
                misspelt => misspelt,
            })
    }

    /// All the countries whose names begin with exactly these letters, in this order.
    pub fn beginning_with(letters: [Letter; 3]) -> Option<Self> {
        Self::from_found(find(&|name| first_letters(name) == letters))
    }

    /// A country under its usual name.
    pub fn of(country: Country) -> Self {
        Self::new(first_letters(country.name()), vec![country])
    }

    /// One of the 193 members of the United Nations.
    pub fn random(dice: &mut Dice) -> Self {
        let members: Vec<Country> = Country::all().filter(|one| one.is_un_member()).collect();
        Self::of(members[dice.below(members.len())])
    }

    /// Up to four names to offer while this is being typed; `parse` accepts each.
    pub fn suggestions(typed: &str) -> Vec<&'static str> {
        let typed = Typed::new(typed);
        let mut found = abbreviated(&typed);
        if found.is_empty() {
            found = likeliest(&typed);
        } else {
            found.extend(begun(&typed));
            found.dedup_by_key(|(country, _)| *country);
        }
        if found.is_empty() {
            found = nearest(&typed.letters);
        }
        found.into_iter().map(|(_, name)| name).collect()
    }

    /// The letters in alphabetical order: in their own order, some countries' spell slurs.
    pub fn letters(&self) -> [Letter; 3] {
        self.letters
    }

    /// The countries meant: one for a name, perhaps several for the start of one.
    pub fn countries(&self) -> &[Country] {
        &self.countries
    }

    fn from_found(found: Found) -> Option<Self> {
        Some(Self::new(first_letters(found.first()?.1), countries(found)))
    }
}

fn first_letters(name: &str) -> [Letter; 3] {
    Letter::first_three(&in_full(name))
}

fn countries(found: Found) -> Vec<Country> {
    found.into_iter().map(|(country, _)| country).collect()
}

fn find(is_wanted: &dyn Fn(&str) -> bool) -> Found {
    Country::all()
        .filter_map(|country| Some((country, country.names().find(|name| is_wanted(name))?)))
        .collect()
}

fn named(typed: &Typed, least: Fit) -> Found {
    find(&|name| typed.fit(name) >= least)
}

/// The countries begun by three letters or more.
fn begun(typed: &Typed) -> Found {
    if typed.letters.len() < 3 {
        return Found::new();
    }
    named(typed, Fit::Start)
}

fn abbreviated(typed: &Typed) -> Found {
    let mut found = Found::new();
    for country in Country::all() {
        for (short, name) in country.abbreviations() {
            if typed.fit(short) == Fit::Whole {
                found.push((country, name));
            }
        }
    }
    found
}

/// A few of the countries begun: whole names, then usual names, and among those UN members first.
fn likeliest(typed: &Typed) -> Found {
    let mut found = named(typed, Fit::Start);
    sort_by_key(&mut found, |&(country, name)| {
        let is_part = typed.fit(name) != Fit::Whole;
        (is_part, name != country.name(), !country.is_un_member())
    });
    found.truncate(MOST_OFFERED);
    found
}

fn error(typed: &Typed) -> PlaceError {
    if typed.letters.len() < 3 {
        PlaceError::TooShort(countries(likeliest(typed)))
    } else {
        PlaceError::Unknown(countries(nearest(&typed.letters)))
    }
}
