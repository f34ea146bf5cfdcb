use facedown::rules::{Continent, Country};

fn country(code: &str) -> Country {
    Country::from_code(code).unwrap()
}

#[test]
fn the_continents_share_out_the_members_of_the_united_nations() {
    let counts: Vec<usize> = Continent::all()
        .map(|one| Country::members(Some(one)).count())
        .collect();
    assert_eq!(counts, [54, 47, 43, 23, 12, 14]);
}

#[test]
fn only_antarctica_has_no_continent_and_no_region() {
    for country in Country::all() {
        let is_placed = country.code() != "AQ";
        assert_eq!(country.continent().is_some(), is_placed, "{country:?}");
        assert_eq!(country.region().is_some(), is_placed, "{country:?}");
    }
}

#[test]
fn a_continent_is_found_by_its_code() {
    for continent in Continent::all() {
        assert_eq!(Continent::from_code(continent.code()), Some(continent));
    }
    assert_eq!(Continent::from_code("atlantis"), None);
}

#[test]
fn a_country_has_its_continent_region_and_capital() {
    for (code, continent, region, capital) in [
        ("BF", "Africa", "Western Africa", "Ouagadougou"),
        ("PA", "North America", "Central America", "Panama City"),
        ("PE", "South America", "South America", "Lima"),
        ("KZ", "Asia", "Central Asia", "Astana"),
        ("SC", "Africa", "Eastern Africa", "Victoria"),
        ("SCT", "Europe", "Northern Europe", "Edinburgh"),
        ("FJ", "Oceania", "Melanesia", "Suva"),
    ] {
        let country = country(code);
        assert_eq!(country.continent().unwrap().name(), continent);
        assert_eq!(country.region().unwrap().name(), region);
        assert_eq!(country.capital(), Some(capital));
    }
}

#[test]
fn no_capital_is_named_where_it_is_disputed_shared_or_being_moved() {
    for code in ["IL", "PS", "ZA", "BO", "LK", "SZ", "ID", "GQ"] {
        assert_eq!(country(code).capital(), None, "{code}");
    }
}

#[test]
fn no_two_members_have_capitals_of_one_name() {
    let members = Country::members(None);
    let mut capitals: Vec<&str> = members.filter_map(Country::capital).collect();
    capitals.sort_unstable();
    assert_eq!(capitals.windows(2).find(|two| two[0] == two[1]), None);
}

#[test]
fn every_pin_is_its_own_and_on_its_continent() {
    for one in Country::all() {
        let pin = one.pin();
        assert_eq!(Country::all().filter(|other| other.pin() == pin).count(), 1);
        // Degrees are counted eastwards from 0 to 360 where a continent crosses the date line.
        let (east, north) = (pin.longitude(), pin.latitude());
        let (east, longitudes, latitudes) = match one.continent() {
            Some(Continent::Africa) => (east, -26.0..75.0, -50.0..37.0),
            Some(Continent::Asia) => (east, 26.0..146.0, -11.0..55.0),
            Some(Continent::Europe) => (east, -25.0..105.0, 35.0..80.0),
            Some(Continent::NorthAmerica) => (east, -110.0..-35.0, 7.0..80.0),
            Some(Continent::SouthAmerica) => (east, -82.0..4.0, -56.0..12.0),
            Some(_) => (east.rem_euclid(360.0), 70.0..235.0, -55.0..30.0),
            None => (east, -180.0..180.0, -90.0..-66.0),
        };
        assert!(
            longitudes.contains(&east) && latitudes.contains(&north),
            "{one:?}"
        );
    }
}

#[test]
fn look_alikes_go_both_ways_and_no_flag_is_its_own() {
    for (one, other) in [("TD", "RO"), ("ID", "MC"), ("NL", "LU"), ("AU", "NZ")] {
        assert!(country(one).looks_like(country(other)));
        assert!(country(other).looks_like(country(one)));
    }
    assert!(!country("TD").looks_like(country("TD")));
    assert!(!country("TD").looks_like(country("MC")));
}

/// The flags as they are shipped: a code and a `data:` URL.
fn flags() -> Vec<(Country, &'static str)> {
    let lines = include_str!("../../public/data/flags.txt").lines();
    let pairs = lines.map(|line| line.split_once(' ').unwrap());
    pairs.map(|(code, url)| (country(code), url)).collect()
}

#[test]
fn every_country_has_a_flag_that_does_not_name_it() {
    let flags = flags();
    for country in Country::all() {
        let (_, url) = flags.iter().find(|(one, _)| *one == country).unwrap();
        assert!(url.starts_with("data:image/"), "{country:?}");
        if url.starts_with("data:image/svg") {
            assert!(!url.contains(country.name()), "{country:?}");
            let mut ids = url.split(" id=\"").skip(1);
            assert!(ids.all(|id| id.find('"') == Some(1)), "{country:?}");
        }
    }
}

#[test]
fn countries_with_one_flag_are_look_alikes() {
    let flags = flags();
    for (one, url) in &flags {
        for (other, _) in flags.iter().filter(|(_, other)| other == url) {
            assert!(one == other || one.looks_like(*other), "{one:?} {other:?}");
        }
    }
}
