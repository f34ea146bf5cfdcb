//! Typing a country: what is accepted, what is refused, and what is offered.

use facedown::rules::{Country, Dice, Gazetteer, Place, PlaceError, TypingError};

use crate::{letters, place};

const ENGLISH: Gazetteer = Gazetteer::ENGLISH;

fn countries(codes: &str) -> Vec<Country> {
    let country = |code| Country::from_code(code).unwrap();
    codes.split_whitespace().map(country).collect()
}

#[test]
fn accepted_text_gives_these_letters_and_countries() {
    for (typed, start, codes) in [
        ("mau", "MAU", "MR MU"),
        ("MAL", "MAL", "MW MY MV ML MT"),
        ("Mauritius", "MAU", "MU"),
        (" MAURITANIA ", "MAU", "MR"),
        ("maurit", "MAU", "MR MU"),
        ("Ｍ Ａ Ｕ。", "MAU", "MR MU"),
        ("\u{feff}“Peru”\u{200b}", "PER", "PE"),
        ("Turkey", "TUR", "TR"),
        ("Türkiye", "TUR", "TR"),
        ("Tu\u{308}rkiye", "TUR", "TR"),
        ("turkiye", "TUR", "TR"),
        ("cote d'ivoire", "COT", "CI"),
        ("Côte dʼIvoire", "COT", "CI"),
        ("Ivory Coast", "IVO", "CI"),
        ("El Salvador", "ELS", "SV"),
        ("Uruguay", "URU", "UY"),
        ("St Lucia", "SAI", "LC"),
        ("st.lucia", "SAI", "LC"),
        ("Saint Lucia", "SAI", "LC"),
        ("St L", "SAI", "LC"),
        ("St", "SAI", "BL SH KN LC MF PM VC SX"),
        ("The Gambia", "GAM", "GM"),
        ("the U.K.", "UNI", "GB"),
        ("the States", "UNI", "US"),
        ("N. Ireland", "NOR", "NIR"),
        ("North Ireland", "NOR", "NIR"),
        ("Thailand", "THA", "TH"),
        ("Trinidad and Tobago", "TRI", "TT"),
        ("Bosnia-Herzegovina", "BOS", "BA"),
        ("Saint Vincent and the Grenadines", "SAI", "VC"),
        ("Republic of Congo", "REP", "CG"),
        ("French Southern & Antarctic Lands", "FRE", "TF"),
        ("and", "AND", "AD"),
        ("UK", "UNI", "GB"),
        ("ukr", "UKR", "UA"),
        ("U.S.", "UNI", "US"),
        ("USA", "UNI", "US"),
        ("UAE", "UNI", "AE"),
        ("DRC", "DEM", "CD"),
        ("US Virgin Islands", "UNI", "VI"),
        ("CAR", "CEN", "CF"),
        ("C.A.R.", "CEN", "CF"),
        ("cari", "CAR", "BQ"),
        ("Niger", "NIG", "NE"),
        ("nige", "NIG", "NE NG"),
        ("Guinea", "GUI", "GN"),
        ("Dominica", "DOM", "DM"),
        ("Congo", "CON", "CG CD"),
        ("Wales", "WAL", "WLS"),
    ] {
        let mut expected = letters(start);
        expected.sort();
        assert_eq!(place(typed).letters(), expected, "{typed}");
        assert_eq!(place(typed).countries(), countries(codes), "{typed}");
    }
}

#[test]
fn fewer_than_three_letters_are_too_short() {
    for (typed, codes) in [
        ("", ""),
        ("12", ""),
        ("?!", ""),
        ("The", ""),
        ("日本", ""),
        ("z", "ZM ZW"),
        ("the fr", "FR GF PF TF"),
    ] {
        let error = PlaceError::TooShort(countries(codes));
        assert_eq!(Place::parse(typed), Err(error), "{typed}");
    }
}

#[test]
fn a_misspelling_is_suggested_and_never_accepted() {
    for (typed, codes) in [
        ("kyrzgystan", "KG"),
        ("Columbia", "CO"),
        ("Phillipines", "PH"),
        ("frnace", "FR"),
        ("rfance", "FR"),
        ("Hcad", "TD"),
        ("chna", "CN"),
        ("Xperu", "PE"),
        ("Irak", "IR IQ"),
        ("Austrlia", "AU AT"),
        ("Untied States", "US"),
        ("Luxam", "LU"),
        ("zmb", "ZM ZW"),
        ("Zealand", "NZ"),
        ("yzst", "KG"),
        ("rgy", "EG"),
        ("Republic of France", "FR"),
        ("islands", "AX VG KY"),
        ("mau1", "MR MU"),
        ("Peru 2", "PE"),
        ("xqz", ""),
        ("Sweedan", "SE"),
        ("Japun", "JP"),
        ("Jpaen", "JP"),
        ("xxji", ""),
        ("Narnia", ""),
    ] {
        let error = PlaceError::Unknown(countries(codes));
        assert_eq!(Place::parse(typed), Err(error), "{typed}");
    }
}

#[test]
fn text_far_longer_than_any_name_is_not_searched() {
    let unknown = |codes| Err(PlaceError::Unknown(countries(codes)));
    assert_eq!(Place::parse(&"peru".repeat(16)), unknown("PE"));
    assert_eq!(Place::parse(&"peru".repeat(50_000)), unknown(""));
    assert_eq!(
        place(&format!("{}Peru", " ".repeat(200_000))),
        place("Peru")
    );
}

#[test]
fn a_mystery_is_not_named_by_its_letters_nor_hinted_at() {
    assert_eq!(Place::parse_whole("ke"), Err(PlaceError::TooShort(vec![])));
    assert_eq!(Place::parse_whole("ken"), Err(PlaceError::Unknown(vec![])));
    let misspelt = PlaceError::Unknown(countries("KE"));
    assert_eq!(Place::parse_whole("Kenia"), Err(misspelt));
}

#[test]
fn the_likeliest_names_are_offered_first() {
    for (typed, offered) in [
        ("", ""),
        ("xqz", ""),
        ("m", "Madagascar|Malawi|Malaysia|Maldives"),
        ("mau", "Mauritania|Mauritius"),
        ("gre", "Greece|Grenada|Greenland|Great Britain"),
        ("america", "America|American Samoa"),
        ("ivo", "Ivory Coast"),
        ("uk", "United Kingdom"),
        ("usvi", "U.S. Virgin Islands"),
        ("car", "Central African Republic|Caribbean Netherlands"),
        ("kyrzgystan", "Kyrgyzstan"),
    ] {
        assert_eq!(Place::suggestions(typed).join("|"), offered);
    }
}

#[test]
fn whatever_is_offered_is_accepted() {
    let mut dice = Dice::seeded(1);
    for _ in 0..300 {
        let name = Place::random(&mut dice).countries()[0].name();
        let typed: String = name.chars().take(1 + dice.below(8)).collect();
        let offered = Place::suggestions(&typed);
        assert!((1..=4).contains(&offered.len()), "{typed}");
        assert!(offered.iter().all(|name| Place::parse_whole(name).is_ok()));
    }
}

fn offered(error: TypingError) -> String {
    let (TypingError::TooShort(names) | TypingError::Unknown(names)) = error else {
        panic!("{error:?}");
    };
    let names: Vec<&str> = names.iter().map(|name| name.as_str()).collect();
    names.join("|")
}

#[test]
fn a_suggestion_is_the_right_country_or_none() {
    for (typed, names) in [
        ("Frensh Republic", "France"),
        ("French Repulbic", "France"),
        ("Swiss Federation", "Switzerland"),
        ("Chech Republic", "Czech Republic"),
        ("Island of Puerto Rico", "Puerto Rico"),
        ("Weimar Republic", ""),
        ("Trade Federation", ""),
        ("Canary Islands", ""),
        ("Republic of Somaliland", ""),
        ("Romanian", "Romania"),
        ("Zaïr", "Congo - Kinshasa"),
        ("Loire", ""),
        ("Asia", ""),
        ("Koreaa", "North Korea|South Korea"),
    ] {
        assert_eq!(offered(ENGLISH.read(typed).unwrap_err()), names, "{typed}");
        assert_eq!(Place::suggestions(typed).join("|"), names, "{typed}");
    }
}

#[test]
fn another_alphabet_is_told_from_too_few_letters() {
    for typed in ["Россия", "日本", "مصر", "भारत", "Ελλάδα", "Kитай"] {
        assert_eq!(ENGLISH.read(typed), Err(TypingError::OtherAlphabet));
        assert_eq!(ENGLISH.read_whole(typed), Err(TypingError::OtherAlphabet));
    }
    assert_eq!(offered(ENGLISH.read("12").unwrap_err()), "");
    assert_eq!(offered(ENGLISH.read("Per\u{443}").unwrap_err()), "Peru");
}

#[test]
fn a_keyboards_emoji_do_not_matter() {
    for typed in ["Peru 🇵🇪", "🇵🇪Peru", "Peru ❤️", "Peru（）"] {
        assert_eq!(place(typed), place("Peru"), "{typed}");
    }
}

#[test]
fn a_country_is_shown_under_the_name_that_matched() {
    for (typed, shown) in [
        ("cha", "Chad|Chagos Archipelago"),
        ("hol", "Holland|Holy See"),
        ("Ivory Coast", "Ivory Coast"),
        ("Korea", "Korea, North|Korea, South"),
        ("Korea, Rep.", "South Korea"),
        ("UK", "United Kingdom"),
    ] {
        let names: Vec<&str> = ENGLISH
            .names(&place(typed))
            .iter()
            .map(|name| name.as_str())
            .collect();
        assert_eq!(names.join("|"), shown);
    }
    let begun = offered(ENGLISH.read("pe").unwrap_err());
    assert_eq!(begun, "Peru|People’s Republic of China");
}

#[test]
fn a_whole_name_is_offered_only_to_someone_who_all_but_typed_it() {
    for typed in ["", "mo", "Mon", "nom", "Mona", "Montenegr"] {
        assert_eq!(ENGLISH.read_whole(typed), Err(TypingError::NotWhole));
    }
    for (typed, names) in [
        ("Kenia", "Kenya"),
        ("Phillipines", "Philippines"),
        ("kenx", ""),
        ("kenxx", ""),
        ("mongx", ""),
    ] {
        assert_eq!(offered(ENGLISH.read_whole(typed).unwrap_err()), names);
    }
}
