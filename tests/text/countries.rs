//! Every country, typed and named in every language.

use std::collections::BTreeSet;

use facedown::play::world::Atlas;
use facedown::rules::place_match::Face;
use facedown::rules::{Continent, Country, Letter, Place, TypingError};
use facedown::text::place_match::{card_width, printing};
use facedown::text::{self, world};

use crate::shipped::{translation, translations};

pub fn spelt(place: &Place) -> String {
    String::from_iter(place.letters().map(Letter::as_char))
}

fn country(code: &str) -> Country {
    Country::from_code(code).unwrap()
}

#[test]
fn every_country_is_found_by_its_name_and_suggested_while_it_is_typed() {
    for (tag, translation) in translations() {
        let names = translation.gazetteer;
        for country in Country::all() {
            let (name, place) = (names.name(country), names.place(country));
            assert_eq!(names.read(name).as_ref(), Ok(&place), "{tag} {name}");
            let shouted = format!(" {} ", name.to_uppercase().replace('-', " "));
            assert_eq!(
                names.read_whole(&shouted).as_ref(),
                Ok(&place),
                "{tag} {name}"
            );
            assert_eq!(names.names(&place)[0].as_str(), name);
            assert!(names.suggestions(name).contains(&name), "{tag} {name}");
            let cut = String::from_iter(name.chars().take(name.chars().count().max(5) - 1));
            let start = names.read(&cut);
            // Without its last letter, a name may be another country's whole one.
            let found = start.unwrap_or_else(|_| panic!("{tag} {name}"));
            let is_whole = names.read_whole(&cut).as_ref() == Ok(&found);
            assert!(
                found.countries().contains(&country) || is_whole,
                "{tag} {name}"
            );
        }
    }
}

#[test]
fn every_other_name_and_every_english_one_means_its_country() {
    for (tag, translation) in translations() {
        let language = tag.split('-').next().unwrap();
        let path = format!(
            "{}/locales/names/{language}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let file = std::fs::read_to_string(path).unwrap();
        // Portuguese has two rows for a country, and each locale must accept both.
        let rows = file.lines().filter_map(|line| {
            let (code, row) = line.split_once('|')?;
            Some((Country::from_code(code)?, row))
        });
        for (country, row) in rows {
            for entry in row.split('|').skip(1).chain([country.name()]) {
                let name = entry.trim_start_matches(['=', '!', '~']);
                let found = translation.gazetteer.read_whole(name);
                let found = found.unwrap_or_else(|_| panic!("{tag} {name}"));
                assert!(found.countries().contains(&country), "{tag} {name}");
                let mut codes = Vec::from_iter(found.countries().iter().map(|one| one.code()));
                codes.sort_unstable();
                let is_shared =
                    !entry.starts_with('!') && matches!(codes[..], ["CD", "CG"] | ["KP", "KR"]);
                assert!(codes.len() == 1 || is_shared, "{tag} {name}");
            }
        }
    }
}

#[test]
fn a_whole_name_beats_a_beginning_in_either_language() {
    for (tag, typed, code) in [
        ("pt", "Irã", "IR"),
        ("pt-PT", "ira", "IR"),
        ("es", "Níger", "NE"),
        ("es", "CAR", "CF"),
    ] {
        let place = translation(tag).gazetteer.read(typed).unwrap();
        assert_eq!(place.countries(), [country(code)], "{tag} {typed}");
    }
    for (tag, translation) in translations() {
        for country in Country::all() {
            let place = translation.gazetteer.read(country.name()).unwrap();
            assert_eq!(place.countries(), [country], "{tag}");
        }
    }
}

#[test]
fn a_beginning_initials_or_what_fits_two_countries_is_no_shortened_name() {
    let spanish = translation("es").gazetteer;
    for typed in [
        "Nueva Zel",
        "Corea del S",
        "B. F.",
        "Rep. Esl.",
        "Islas Can.",
        "Can. Islands",
        "República de",
        "de",
    ] {
        assert!(spanish.read_whole(typed).is_err(), "{typed}");
    }
}

#[test]
fn the_letters_are_those_of_the_name_that_was_given_without_its_article() {
    for (tag, typed, code, letters) in [
        ("es", "España", "ES", "EPS"),
        ("es", "espana", "ES", "EPS"),
        ("es", "Spain", "ES", "APS"),
        ("es", "Holanda", "NL", "HLO"),
        ("es", "los Países Bajos", "NL", "AIP"),
        ("es", "EE. UU.", "US", "EST"),
        ("es", "eeuu", "US", "EST"),
        ("es", "El Salvador", "SV", "ELS"),
        ("es", "el Perú", "PE", "EPR"),
        ("fr", "Angleterre", "ENG", "AGN"),
        ("fr", "l’Allemagne", "DE", "ALL"),
        ("fr", "L'Italie", "IT", "AIT"),
        ("fr", "le Salvador", "SV", "ALS"),
        ("fr", "les États-Unis", "US", "AET"),
        ("de", "Österreich", "AT", "OST"),
        ("de", "O\u{308}sterreich", "AT", "OST"),
        ("de", "Oesterreich", "AT", "OST"),
        ("de", "die Schweiz", "CH", "CHS"),
        ("de", "die USA", "US", "ERV"),
        ("de", "St. Lucia", "LC", "ANS"),
        ("de", "Weissrussland", "BY", "EIW"),
        ("pt", "o Brasil", "BR", "ABR"),
        ("pt", "a Áustria", "AT", "ASU"),
        ("pt", "EUA", "US", "EST"),
        ("pt", "Tchéquia", "CZ", "CHT"),
        ("pt", "Chéquia", "CZ", "CEH"),
        ("pt-PT", "Tchéquia", "CZ", "CHT"),
        ("pt-PT", "Djibuti", "DJ", "DIJ"),
        ("pt", "Jibuti", "DJ", "BIJ"),
        // An official name stands for the usual one, as an abbreviation does.
        ("es", "el Reino de España", "ES", "EPS"),
        ("es", "Irán (República Islámica del)", "IR", "AIR"),
        ("fr", "République française", "FR", "AFR"),
        ("fr", "la République argentine", "AR", "AGR"),
        ("de", "Bundesrepublik Deutschland", "DE", "DEU"),
        ("pt", "República Islâmica do Paquistão", "PK", "APQ"),
        // Small words may be left out, and others cut short.
        ("es", "Corea Sur", "KR", "COR"),
        ("es", "Rep. Dominicana", "DO", "EPR"),
        ("es", "Sta Lucía", "LC", "ANS"),
        ("fr", "Rép. dém. du Congo", "CD", "EPR"),
        ("de", "Dom. Rep.", "DO", "DMO"),
        ("de", "Bosnien & Herzegowina", "BA", "BOS"),
        ("pt", "E. Unidos", "US", "EST"),
        ("de", "Dem. Rep. Kongo", "CD", "DEM"),
        ("de", "Dem Rep Kongo", "CD", "DEM"),
        ("pt", "A. Samoa", "AS", "AEM"),
        ("fr", "aux Etats-Unis", "US", "AET"),
        ("es", "República de Irlanda", "IE", "ILR"),
    ] {
        let names = translation(tag).gazetteer;
        let place = names.read(typed).expect(typed);
        assert_eq!(
            (place.countries(), &*spelt(&place)),
            (&[country(code)][..], letters),
            "{typed}"
        );
        assert_eq!(names.read_whole(typed), Ok(place));
    }
}

#[test]
fn a_slip_is_answered_in_the_players_language_and_a_start_gives_no_mystery_away() {
    let spanish = translation("es").gazetteer;
    let Err(TypingError::Unknown(near)) = spanish.read("Alemaina") else {
        panic!("a slip was accepted");
    };
    assert_eq!(
        Vec::from_iter(near.iter().map(|name| name.as_str())),
        ["Alemania"]
    );
    assert_eq!(
        spanish.read_whole("República de Uxanxa"),
        Err(TypingError::Unknown(vec![]))
    );
    assert_eq!(spanish.suggestions("la Fra"), ["Francia"]);
    assert_eq!(spanish.suggestions("Germ"), ["Germany"]);
    assert_eq!(spanish.read_whole("Alem"), Err(TypingError::NotWhole));
    assert_eq!(spanish.read("Россия"), Err(TypingError::OtherAlphabet));
}

#[test]
fn the_library_stays_in_english() {
    text::set_translation(translation("es"));
    let germany = country("DE");
    assert_eq!(
        [&*world::name(germany), germany.name()],
        ["Alemania", "Germany"]
    );
    assert_eq!(spelt(&Place::of(germany)), "EGR");
    assert!(Place::parse("España").is_err());
}

#[test]
fn no_cards_of_two_countries_read_the_same() {
    for (tag, translation) in translations() {
        let names = translation.gazetteer;
        let mut cards = BTreeSet::new();
        for member in Country::members(None) {
            // A capital may share the name of its own country, and of nothing else.
            let capital = (names.capital(member)).filter(|city| *city != names.name(member));
            assert_eq!(names.capital(member).is_some(), member.capital().is_some());
            for card in capital.into_iter().chain([names.name(member)]) {
                assert!(cards.insert(card), "{tag} {card}");
            }
        }
    }
}

#[test]
fn no_word_on_a_card_is_too_long_for_a_small_phone() {
    /// A 4×4 card on a screen of 320 px, in the smallest type.
    const WIDTH: u32 = 850;
    let mut too_long = Vec::new();
    for (tag, translation) in translations() {
        text::set_translation(translation);
        for member in Country::members(None) {
            assert_eq!(
                printing(Face::Name(member)).replace('\u{ad}', ""),
                world::name(member)
            );
            let cards =
                printing(Face::Name(member)) + " " + &world::capital(member).unwrap_or_default();
            let words = cards
                .split([' ', '-', '\u{ad}'])
                .filter(|word| card_width(word) > WIDTH);
            too_long.extend(words.map(|word| format!("{tag}: {word}")));
        }
    }
    assert_eq!(too_long, [""; 0]);
}

#[test]
fn capitals_regions_and_the_order_of_the_atlas_follow_the_language() {
    text::set_translation(translation("de"));
    let austria = country("AT");
    assert_eq!(world::capital(austria).unwrap(), "Wien");
    assert_eq!(world::region(austria.region().unwrap()), "Westeuropa");
    assert_eq!(world::continent(Continent::SouthAmerica), "Südamerika");
    let africa = Atlas::of(&[])
        .chapters
        .remove(0)
        .to_meet
        .into_iter()
        .map(world::name);
    assert_eq!(
        Vec::from_iter(africa.take(3)),
        ["Ägypten", "Algerien", "Angola"]
    );
}

#[test]
fn a_name_in_an_english_sentence_has_its_article_and_in_no_other_language() {
    let with_article = || {
        let members = Country::members(None);
        let changed = members.filter(|&one| world::in_sentence(one) != world::name(one));
        Vec::from_iter(BTreeSet::from_iter(changed.map(Country::code))).join(" ")
    };
    assert_eq!(with_article(), "AE BS CF DO GB GM KM MH MV NL PH SB SC US");
    for (code, expected) in [("IM", "the Isle of Man"), ("VA", "Vatican City")] {
        assert_eq!(world::in_sentence(country(code)), expected);
    }
    text::set_translation(translation("de"));
    assert_eq!(with_article(), "");
}

#[test]
fn a_word_such_as_republic_suggests_no_other_country() {
    for (tag, typed) in [
        ("es", "República Franzesa"),
        ("pt", "República Franceza"),
        ("de", "Französiche Republik"),
        ("fr", "République francaize"),
    ] {
        let names = translation(tag).gazetteer;
        assert_eq!(names.suggestions(typed), [names.name(country("FR"))]);
    }
}
