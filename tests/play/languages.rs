//! Playing with another language's countries. The sentences stay English here.

use facedown::play::place_match::{Clue, Token};
use facedown::play::{Kind, Replay, daily, set_gazetteer};
use facedown::record::{Game, GameId, Origin};
use facedown::rules::place_match::{Deal, Face};
use facedown::rules::{Gazetteer, Letter};
use facedown::text;

use crate::daily_links::challenge_from_daily;
use crate::{Disk, Match, Tab, day};

pub fn speak(tag: &str) {
    let path = format!("{}/locales/names/{tag}.txt", env!("CARGO_MANIFEST_DIR"));
    let names = std::fs::read_to_string(path).ok();
    set_gazetteer(names.map_or(Gazetteer::ENGLISH, |names| {
        Gazetteer::parse(names.leak(), &[]).unwrap()
    }));
}

fn deal(game: Option<Game>) -> Deal {
    game.unwrap().place_match().unwrap().board().deal().clone()
}

fn letters(deal: &Deal) -> String {
    deal.letters().into_iter().map(Letter::as_char).collect()
}

/// The first day whose country has this code.
fn date_of(code: &str) -> String {
    let mut days = std::iter::successors(Some(day("2026-01-01")), |day| Some(day.next()));
    let is_its = |day: &_| {
        deal(daily::game(Kind::Match, *day)).topics()[0]
            .place
            .countries()[0]
            .code()
            == code
    };
    days.find(is_its).unwrap().to_string()
}

/// A tab on a solved daily, which now asks for its country.
pub fn asked_for(code: &str) -> Tab {
    let (mut tab, date) = (Tab::new(&Disk::default()), date_of(code));
    tab.now.day = day(&date);
    tab.open("#/match/daily").unwrap();
    let deal = deal(daily::game(Kind::Match, day(&date)));
    let mut letters = deal.letters();
    letters.dedup();
    for letter in letters {
        for at in (0..9).filter(|at| deal.faces()[*at] == Face::Letter(letter)) {
            tab.send(Match::Pick(at));
        }
    }
    tab
}

#[test]
fn a_save_keeps_its_letters_and_is_named_by_them_in_any_language() {
    speak("es");
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/match/solo");
    tab.send(Match::Country("Alemania".into()));
    assert_eq!(text::place_match::places(&tab.cards().view), "Alemania");
    speak("en");
    let mut tab = Tab::on(&disk, "#/match/solo");
    assert_eq!(letters(&deal(Some(tab.stored_game()))), "AEL");
    assert_eq!(text::place_match::places(&tab.cards().view), "Germany");
}

#[test]
fn a_country_that_the_game_chooses_has_the_languages_letters() {
    speak("de");
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    let mut unlike_english = 0;
    for _ in 0..20 {
        tab.send(Match::AnyCountry);
        let place = deal(Some(tab.stored_game())).topics()[0].place.clone();
        assert_eq!(
            place,
            facedown::play::gazetteer().place(place.countries()[0])
        );
        unlike_english += usize::from(place != Gazetteer::ENGLISH.place(place.countries()[0]));
        tab.send(facedown::play::Intent::SetUp);
    }
    assert!(unlike_english > 0);
}

#[test]
fn a_challenge_from_a_daily_is_that_daily_whatever_either_player_speaks() {
    let date = date_of("DE");
    for (sender, friend, dealt) in [
        ("es", "en", "EGR"),
        ("en", "fr", "ALL"),
        ("fr", "de", "DEU"),
    ] {
        speak(sender);
        let link = challenge_from_daily(Kind::Match, &date, 9);
        speak(friend);
        let mut tab = Tab::new(&Disk::default());
        tab.now.day = day(&date);
        tab.open(&link).unwrap();
        tab.send(Match::Pick(0));
        assert_eq!(tab.cards().label.origin, Origin::Daily(day(&date)));
        let stored = tab
            .table
            .store
            .game(&GameId::Daily(Kind::Match, day(&date)));
        assert_eq!(letters(&deal(stored.map(|record| record.game))), dealt);
    }
}

#[test]
fn a_dailys_review_answers_a_challenge_that_was_sent_in_another_language() {
    speak("es");
    let link = challenge_from_daily(Kind::Match, &date_of("DE"), 9);
    speak("en");
    let mut tab = asked_for("DE");
    tab.open(&link).unwrap();
    let ending = tab.cards().label;
    let review = Replay::open(&tab.table.store, &ending.id).unwrap().label();
    assert!(ending.verdict.is_some());
    assert_eq!(review.verdict, ending.verdict);
}

#[test]
fn an_answer_fits_a_mystery_by_the_language_of_its_letters() {
    speak("es");
    let mut tab = asked_for("GR");
    let mut answer = |name: &str| tab.send(Match::Name(name.into()));
    assert!(answer("Alemania").contains("Alemania does not fit"));
    assert!(answer("Grenada").contains("Grenada fits"));
    assert!(answer("Grecia").contains("Yes, it is Grecia"));
    assert!(
        asked_for("GR")
            .send(Match::Name("Greece".into()))
            .contains("Yes, it is Grecia")
    );
}

#[test]
fn a_mystery_says_when_its_letters_are_from_another_language() {
    for (dealt_in, asked_in, note) in [
        ("es", "es", ""),
        ("en", "es", " The name is in English."),
        (
            "es",
            "en",
            " The letters are from another language. Answer in yours.",
        ),
        (
            "de",
            "fr",
            " The letters are from another language. Answer in yours.",
        ),
    ] {
        speak(dealt_in);
        let mut tab = asked_for("DE");
        speak(asked_in);
        tab.catch_up();
        let said = text::status(&tab.scene().unwrap()).unseen;
        assert!(said.ends_with(&format!("in some order?{note}")), "{said}");
        assert_eq!(
            text::place_match::mystery::caption(&tab.cards().mysteries.question.unwrap()),
            format!("Its name begins with these, in some order.{note}")
        );
    }
}

#[test]
fn an_answer_is_not_said_to_miss_letters_whose_language_is_unknown() {
    speak("de");
    let mut tab = asked_for("KH");
    speak("es");
    tab.catch_up();
    let said = tab.send(Match::Name("Camerún".into()));
    assert!(said.starts_with("Camerún is not the answer."), "{said}");
    assert!(tab.send(Match::Name("Camboya".into())).contains("Yes"));
}

#[test]
fn a_board_says_when_no_name_on_the_screen_has_its_letters() {
    for (dealt_in, typed, is_said) in [
        ("es", "Alemania", true),
        ("es", "Germany", false),
        ("de", "Deutschland", false),
    ] {
        speak(dealt_in);
        let mut tab = Tab::on(&Disk::default(), "#/match/solo");
        tab.send(Match::Country(typed.into()));
        speak("de");
        tab.catch_up();
        let said = text::status(&tab.scene().unwrap()).to_string();
        assert_eq!(said.contains("from another language"), is_said, "{said}");
    }
}

#[test]
fn a_common_ending_does_not_keep_a_neighbour_out_of_a_clue() {
    speak("es");
    let mut tab = asked_for("KG");
    let said: String = (0..2).map(|_| tab.hear(Match::Clue)).collect();
    assert!(said.contains("Tayikistán"), "{said}");
}

#[test]
fn a_daily_on_the_table_follows_the_language_until_its_first_move() {
    speak("en");
    let mut tab = Tab::new(&Disk::default());
    tab.now.day = day(&date_of("DE"));
    tab.open("#/match/daily").unwrap();
    for (tag, pick) in [("es", 0), ("de", 1)] {
        speak(tag);
        tab.catch_up();
        tab.send(Match::Pick(pick));
        assert_eq!(letters(&deal(Some(tab.stored_game()))), "AEL");
    }
}

#[test]
fn a_clue_names_the_capital_or_the_spelling_in_the_language() {
    speak("es");
    let spelling = Token::Spelling {
        letters: 6,
        last: 'A',
    };
    for (code, token) in [("RU", Token::Capital("Moscú")), ("PA", spelling)] {
        let mut tab = asked_for(code);
        (0..3).for_each(|_| _ = tab.send(Match::Clue));
        let last = tab.cards().mysteries.question.unwrap().clues.pop();
        assert!(
            matches!(last, Some(Clue::Flag(_, said)) if said == token),
            "{last:?}"
        );
    }
}

#[test]
fn a_clue_spells_the_name_that_gave_the_letters() {
    for (tag, given, code, letters, last) in [
        ("es", "SOU", "ZA", 11, 'A'),
        ("fr", "DOM", "DO", 17, 'C'),
        ("fr", "ELS", "SV", 10, 'R'),
    ] {
        speak(tag);
        let address = format!("#/match/set?letters={given}&at=9,5,6,7,8,1&mystery={code}");
        let mut tab = Tab::on(&Disk::default(), &address);
        tab.solve_board();
        (0..3).for_each(|_| _ = tab.send(Match::Clue));
        let clue = tab.cards().mysteries.question.unwrap().clues.pop();
        let Some(Clue::Flag(_, said)) = clue else {
            panic!("the third clue is the flag")
        };
        assert_eq!(said, Token::Spelling { letters, last });
    }
}

#[test]
fn no_clue_holds_the_end_of_a_compound_name() {
    for (tag, query, telltale) in [
        ("de", "letters=NOR&mystery=KP", "korea"),
        ("de", "letters=NOR&mystery=NIR", "irland"),
        ("es", "letters=SOU&mystery=ZA", "frica meridional"),
    ] {
        speak(tag);
        let address = format!("#/match/set?{query}&at=9,5,6,7,8,1");
        let mut tab = Tab::on(&Disk::default(), &address);
        tab.solve_board();
        let said: String = (0..2).map(|_| tab.hear(Match::Clue)).collect();
        assert!(said.contains("clue 2 of 3"), "{said}");
        assert!(!said.to_lowercase().contains(telltale), "{said}");
    }
}
