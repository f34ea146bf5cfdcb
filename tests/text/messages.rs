//! Plurals, arguments, and a change of language. Each test's thread has a language of its own.

use facedown::record::Day;
use facedown::text::{
    self, DateStyle, English, ListStyle, Locale, NumberStyle, Plural, Speech, Translation, t,
};

/// English, but with 0 as a singular, a form for a few, and a decimal comma.
struct Invented;

impl Locale for Invented {
    fn plural(&self, count: f64) -> Plural {
        match count as i32 {
            0 | 1 => Plural::One,
            2..=4 => Plural::Few,
            1000 => Plural::Many,
            _ => Plural::Other,
        }
    }

    fn list(&self, items: &[String], _: ListStyle) -> String {
        items.join(" & ")
    }

    fn number(&self, number: f64, style: NumberStyle) -> String {
        English.number(number, style).replace('.', ",")
    }

    fn date(&self, _: Day, _: DateStyle) -> String {
        "some day".into()
    }
}

/// A language with these messages, a tab between their forms.
fn install(messages: &[(&str, &str)]) {
    let names = include_str!("../../locales/names/es.txt").replace("|many|", "|few|");
    let mut file = names + "\n";
    for message in crate::shipped::english().messages {
        let own = messages.iter().find(|(key, _)| *key == message.key);
        file += own.map_or("", |(_, text)| text);
        file.push('\x0c');
    }
    text::set_translation(Translation::parse(file, &[]).unwrap());
}

#[test]
fn the_count_chooses_the_form() {
    assert_eq!(
        [-5, -1, 0, 1, 2].map(|count| t!(count_points, count = count)),
        ["−5 points", "−1 point", "0 points", "1 point", "2 points"]
    );
    assert_eq!(
        [1, 2].map(|count| text::t!(review_guesses_unit, count = count)),
        ["guess", "guesses"]
    );
}

#[test]
fn an_argument_with_braces_stays_text() {
    assert_eq!(
        t!(common_author_line, value = "{field} }{", field = "{value}"),
        "{value}: {field} }{"
    );
}

#[test]
fn an_abbreviation_ends_a_sentence_with_one_stop() {
    assert_eq!(
        ["Washington, D.C.", "Lima"].map(|capital| t!(mystery_capital, capital = capital)),
        ["Its capital is Washington, D.C.", "Its capital is Lima."]
    );
}

#[test]
fn a_catalogue_is_swapped_at_run_time_and_english_fills_its_gaps() {
    install(&[
        ("common_home", "Start"),
        ("common_author_line", "{value} ({field})"),
    ]);
    assert_eq!([t!(common_home), t!(common_back)], ["Start", "Back"]);
    assert_eq!(text::common::author_line("Course", "Rust"), "Rust (Course)");
    install(&[]);
    assert_eq!(t!(common_home), "Home");
}

#[test]
fn a_translation_with_stray_braces_is_shown_as_it_is() {
    install(&[("review_you", "{nobody} {points} {")]);
    assert_eq!(text::review::you(5), "{nobody} 5 {");
}

#[test]
fn the_locale_chooses_among_a_catalogues_forms_but_not_among_english_ones() {
    text::set_locale(Invented);
    install(&[("count_turns", "{count} one\t{count} few\t{count} other")]);
    assert_eq!(
        [0, 3, 5, 1000].map(|count| t!(count_turns, count = count)),
        ["0 one", "3 few", "5 other", "1000 other"]
    );
    assert_eq!(t!(count_pairs, count = 0), "0 pairs");
}

#[test]
fn a_catalogue_may_give_zero_the_plural_where_the_locale_does_not() {
    text::set_locale(Invented);
    for (tag, zero) in [("es", "0 puntos"), ("pt", "0 pontos"), ("fr", "0 point")] {
        text::set_translation(crate::shipped::translation(tag));
        assert_eq!(t!(count_points, count = 0).replace('\u{a0}', " "), zero);
    }
}

#[test]
fn figures_lists_and_dates_follow_the_locale_but_file_names_do_not() {
    text::set_locale(Invented);
    assert_eq!(text::place_match::par(6.25), "Par 6,3");
    assert!(text::review::chart(&[100, 95], &[100]).contains("100 & 95"));
    assert_eq!(text::dates::long(Day::FIRST), "some day");
    assert_eq!(text::data::file_name(Day::FIRST), "facedown-2026-01-01.txt");
}

#[test]
fn a_speech_has_a_space_only_between_its_parts() {
    let said = |lead: &str, rest: &str| {
        Speech {
            lead: lead.into(),
            rest: rest.into(),
            ..Speech::default()
        }
        .to_string()
    };
    assert_eq!(
        [said("Hit!", "Good."), said("Hit!", ""), said("", "Good.")],
        ["Hit! Good.", "Hit!", "Good."]
    );
    assert_eq!(Speech::from("Ada! starts.".to_owned()).lead, "");
}
