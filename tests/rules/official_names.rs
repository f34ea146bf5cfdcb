//! Public lists of countries' names, typed as they are printed.

use facedown::rules::{Country, Place};

use crate::place;

/// How many of a list's names are accepted, and of how many. None may be taken for another country.
fn accepted(list: &str) -> (usize, usize) {
    let entries: Vec<&str> = list.lines().filter(|line| !line.starts_with('#')).collect();
    let mut accepted = 0;
    for entry in &entries {
        let (code, name) = entry.split_once('|').unwrap();
        let country = Country::from_code(code).unwrap();
        let Ok(whole) = Place::parse_whole(name) else {
            println!("refused: {entry}, offering {:?}", Place::suggestions(name));
            continue;
        };
        assert_eq!(place(name), whole, "{name}");
        // The bare name is also its neighbour's.
        if ["Congo", "Virgin Islands"].contains(&name) {
            assert!(whole.countries().contains(&country));
        } else {
            assert_eq!(whole.countries(), [country], "{name}");
        }
        accepted += 1;
    }
    (accepted, entries.len())
}

#[test]
fn all_of_the_names_of_the_un_iso_and_the_world_bank_are_accepted() {
    let lists = [
        include_str!("country_lists/un.txt"),
        include_str!("country_lists/iso.txt"),
        include_str!("country_lists/world-bank.txt"),
    ];
    assert_eq!(lists.map(accepted), [(423, 423), (414, 414), (213, 213)]);
}

/// No name is taken from this list into the game.
#[test]
fn most_names_of_an_independent_list_are_accepted() {
    let list = include_str!("country_lists/world-countries.txt");
    assert_eq!(accepted(list), (429, 443));
}

#[test]
fn an_official_name_stands_for_the_usual_one() {
    for (official, usual) in [
        ("United Republic of Tanzania", "Tanzania"),
        ("Iran (Islamic Republic of)", "Iran"),
        ("Gambia, The", "Gambia"),
        ("Korea, Rep.", "South Korea"),
        ("Korea, Dem. People’s Rep.", "North Korea"),
        ("congo dem.rep", "Congo - Kinshasa"),
        ("Micronesia, Fed. Sts.", "Micronesia"),
        ("Somalia, Fed. Rep.", "Somalia"),
        ("the French Republic", "France"),
        ("the Swiss Confederation", "Switzerland"),
        ("republicofperu", "Peru"),
        ("St Martin (French part)", "Saint Martin"),
        ("Republic of China", "Taiwan"),
        ("Solomon Is.", "Solomon Islands"),
        ("Commonwealth of Australia", "Australia"),
        ("S. Korea", "South Korea"),
        ("Zaire", "Congo - Kinshasa"),
    ] {
        assert_eq!(place(official), place(usual), "{official}");
        assert_eq!(Place::suggestions(official).len(), 1, "{official}");
    }
}

#[test]
fn the_start_of_an_official_name_means_nothing() {
    let codes: Vec<&str> = place("rep")
        .countries()
        .iter()
        .map(|one| one.code())
        .collect();
    assert_eq!(codes, ["CG", "IE", "MD", "ZA", "KR"]);
    for start in ["kin", "Kingdom of", "Hellenic", "zai", "Republic of Nig"] {
        assert!(Place::parse(start).is_err(), "{start}");
    }
}
