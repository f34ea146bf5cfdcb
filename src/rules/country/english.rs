//! The library's ways to make a [`Place`], which all go by English names.

use super::named::countries;
use super::nearest::nearest;
use super::reading::{WHOLE, first_found, place_of};
use super::search::find;
use super::typed::{Typed, first_letters};
use super::{Country, Gazetteer, Letter, Place, PlaceError};
use crate::rules::Dice;

impl Place {
    /// The place that a name, an abbreviation, or the start of a name stands for.
    ///
    /// A whole name means that country alone: Niger is not also Nigeria. So does an abbreviation
    /// that also begins a name: CAR is the Central African Republic.
    pub fn parse(typed: &str) -> Result<Self, PlaceError> {
        Ok(Gazetteer::ENGLISH.read(typed)?)
    }

    /// Like [`Place::parse`], but the start of a name is not enough. Its error then offers no
    /// country, which would give a mystery away for three letters.
    pub fn parse_whole(typed: &str) -> Result<Self, PlaceError> {
        let typed = Typed::new(typed, Gazetteer::ENGLISH);
        first_found(std::slice::from_ref(&typed), WHOLE).ok_or_else(|| match typed.letters.len() {
            ..3 => PlaceError::TooShort(Vec::new()),
            3 => PlaceError::Unknown(Vec::new()),
            _ => PlaceError::Unknown(countries(&nearest(&typed))),
        })
    }

    /// All the countries whose names begin with exactly these letters, in this order.
    pub fn beginning_with(letters: [Letter; 3]) -> Option<Self> {
        place_of(&find(Gazetteer::ENGLISH, |name| {
            first_letters(name) == letters
        }))
    }

    /// A country under its usual name.
    pub fn of(country: Country) -> Self {
        Gazetteer::ENGLISH.place(country)
    }

    /// One of the 193 members of the United Nations.
    pub fn random(dice: &mut Dice) -> Self {
        let members: Vec<Country> = Country::members(None).collect();
        Self::of(members[dice.below(members.len())])
    }

    /// Up to four names to offer while this is being typed; `parse` accepts each.
    pub fn suggestions(typed: &str) -> Vec<&'static str> {
        Gazetteer::ENGLISH.suggestions(typed)
    }
}
