//! Typed guesses, names and countries: no panic, and whatever is accepted or offered is accepted
//! again as it is shown.

#![no_main]

use facedown::rules::crossout::parse_guess;
use facedown::rules::{Name, NameError, Place, PlaceError};
use libfuzzer_sys::fuzz_target;

fn check_guess(typed: &str) {
    if let Ok(number) = parse_guess(typed) {
        assert!((100..=299).contains(&number));
        assert_eq!(parse_guess(&number.to_string()), Ok(number));
    }
}

fn check_name(typed: &str) {
    let shown = match Name::parse(typed) {
        Ok(name) => Some(name),
        Err(NameError::Character { found, plain }) => {
            assert!(typed.contains(found));
            plain
        }
        Err(_) => None,
    };
    if let Some(name) = shown {
        assert_eq!(Name::parse(name.as_str()), Ok(name));
    }
}

fn check_country(typed: &str) {
    let place = Place::parse(typed);
    let countries = match &place {
        Ok(place) => {
            assert!(place.letters().is_sorted() && !place.countries().is_empty());
            place.countries()
        }
        Err(PlaceError::TooShort(offered) | PlaceError::Unknown(offered)) => offered,
    };
    for country in countries {
        assert_eq!(Place::parse(country.name()), Ok(Place::of(*country)));
    }
    assert!(place.is_ok() || Place::parse_whole(typed).is_err());
    let offered = Place::suggestions(typed);
    assert!(offered.len() <= 4 && offered.iter().all(|name| Place::parse(name).is_ok()));
}

fuzz_target!(|typed: &str| {
    check_guess(typed);
    check_name(typed);
    check_country(typed);
});
