//! The languages that are shipped, as the app gets them.

use std::path::{Path, PathBuf};

use catalogues::English;
use facedown::record::{Day, Entry, Language, Settings};
use facedown::rules::Country;
use facedown::text::{self, Translation, dates};

fn locales() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")
}

pub fn english() -> English {
    English::read(&locales()).unwrap()
}

fn compiled() -> Vec<catalogues::Translation> {
    catalogues::translations(&locales(), &english()).unwrap()
}

/// Every language but English by its tag, and then by each of its other locales, such as `pt-PT`.
pub fn translations() -> Vec<(String, Translation)> {
    let list = include_str!("../../locales/languages.txt");
    let mut all = Vec::new();
    for one in compiled() {
        let mut rows = list.lines().map(|line| Vec::from_iter(line.split('|')));
        let row = rows.find(|row| row[0] == one.tag).unwrap();
        for tag in [row[0]].into_iter().chain(row[2].split(' ').skip(1)) {
            let translation = Translation::parse(one.data_file(), &[tag.into()]);
            all.push((tag.into(), translation.expect(tag)));
        }
    }
    all
}

pub fn translation(tag: &str) -> Translation {
    translations().iter().find(|(own, _)| own == tag).unwrap().1
}

#[test]
fn no_message_is_missing_unused_or_stale_and_no_arguments_differ() {
    let mut faults = String::new();
    for translation in compiled() {
        for (key, fault) in translation.faults {
            faults += &format!("locales/{}.po: {key}: {fault:?}\n", translation.tag);
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn the_app_asks_for_the_files_that_the_build_writes() {
    let asked: Vec<_> = Language::all().skip(1).map(Translation::path).collect();
    let written: Vec<_> = compiled().into_iter().map(|one| one.path).collect();
    assert_eq!(asked, written);
    let names: Vec<_> = Language::all().map(Language::own_name).take(5).collect();
    assert_eq!(
        names,
        ["English", "Español", "Français", "Deutsch", "Português"]
    );
}

#[test]
fn a_file_that_is_not_whole_is_refused() {
    let file = compiled()[0].data_file();
    let cut_short = file[..file.len() - 1].to_owned();
    let without_peru = file.replace("\nPE|", "\n");
    for broken in [
        cut_short,
        without_peru,
        String::new(),
        "<html>Sign in</html>".into(),
    ] {
        assert!(Translation::parse(broken, &[]).is_none());
    }
}

#[test]
fn portuguese_shows_the_names_of_the_first_region_that_the_browser_lists() {
    let portuguese = compiled().into_iter().find(|one| one.tag == "pt").unwrap();
    let [czechia, russia] = ["CZ", "RU"].map(|code| Country::from_code(code).unwrap());
    let (brazils, portugals) = (("Tchéquia", "Moscou"), ("Chéquia", "Moscovo"));
    for (list, shown) in [
        ("pt-BR pt", brazils),
        ("pt", brazils),
        ("en-GB", brazils),
        ("pt-BR pt-PT", brazils),
        ("pt-PT pt pt-BR", portugals),
        ("fr-FR pt pt-pt", portugals),
        ("pt-AO", portugals),
    ] {
        let locales = Vec::from_iter(list.split(' ').map(String::from));
        let translation = Translation::parse(portuguese.data_file(), &locales).unwrap();
        let names = translation.gazetteer;
        let capital = names.capital(russia).unwrap();
        assert_eq!((names.name(czechia), capital), shown, "{list}");
    }
}

#[test]
fn the_week_begins_on_the_languages_first_day() {
    let friday = Day::new(2026, 12, 25).unwrap();
    for (tag, first, column) in [("es", "Mon", 4), ("de", "Mon", 4), ("pt", "Sun", 5)] {
        text::set_translation(translation(tag));
        assert_eq!(
            (&*dates::weekday_heading(0), dates::column(friday)),
            (first, column)
        );
    }
}

#[test]
fn a_chosen_language_is_stored_even_if_only_a_later_version_has_it() {
    assert!(
        Entry::Settings(Settings::default())
            .write()
            .starts_with("v1 ")
    );
    for tag in ["en", "es", "fil"] {
        let entry = Entry::Settings(Settings {
            language: Language::parse(tag),
            ..Settings::default()
        });
        assert_eq!(Language::parse(tag).unwrap().is_shipped(), tag != "fil");
        assert!(entry.write().contains(&format!(" language={tag} ")));
        assert_eq!(Entry::read(&entry.write()), Ok(entry));
    }
    assert_eq!(
        ["", "e", "ES", "e ", "es-MX", "é"].map(Language::parse),
        [None; 6]
    );
}
