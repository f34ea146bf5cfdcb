//! A mystery's clues, from the answer typed to the sentence heard.

use facedown::play::appraisal::Appraisal;
use facedown::play::place_match::Clue;
use facedown::play::stats::Mysteries;
use facedown::play::{Kind, Problem, Replay, Route, daily};
use facedown::record::set::SetError;
use facedown::record::{Game, Link};
use facedown::rules::place_match::{self, Deal, Face, Options, Size, Topic};
use facedown::rules::{Continent, Country, Dice, Place};
use facedown::text::{self, Speech};

use crate::positions::reloaded;
use crate::statistics::count;
use crate::{Disk, Match, Tab};

const BURKINA_FASO: &str = "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF";

fn solved(disk: &Disk, address: &str) -> Tab {
    let mut tab = Tab::on(disk, address);
    tab.solve_board();
    tab
}

/// A daily board has no save to peek at until its first move.
fn solved_daily(disk: &Disk, date: &str) -> Tab {
    let Some(Game::Match(game)) = daily::game(Kind::Match, crate::day(date)) else {
        unreachable!()
    };
    let deal = game.board().deal();
    let mut tab = Tab::on(disk, &format!("#/match/daily/{date}"));
    for letter in deal.letters() {
        for at in (0..deal.faces().len()).filter(|at| deal.faces()[*at] == Face::Letter(letter)) {
            tab.hear(Match::Pick(at));
        }
    }
    tab
}

/// A link to a board on which each of these is a mystery.
fn board_of(countries: &[&str]) -> String {
    let topic = |name: &&str| Topic {
        place: Place::parse_whole(name).unwrap(),
        mystery: true,
    };
    let deal = Deal::random(countries.iter().map(topic).collect(), &mut Dice::seeded(2)).unwrap();
    let options = Options {
        size: deal.size(),
        ..Options::SOLO
    };
    let link = Link {
        game: Game::Match(place_match::Game::new(deal, options).unwrap()),
        terms: Default::default(),
    };
    Route::of_link(link).address()
}

fn asked_for(countries: &[&str]) -> Tab {
    solved(&Disk::default(), &board_of(countries))
}

/// All that a screen reader says.
fn heard(speech: Speech) -> String {
    format!("{speech} {}", speech.unseen).trim_end().into()
}

impl Tab {
    pub fn hear(&mut self, intent: Match) -> String {
        match self.act(intent) {
            Ok(events) => heard(text::news(&self.scene().unwrap(), &events).unwrap()),
            Err(refusal) => text::refusal(&refusal),
        }
    }

    fn answer(&mut self, typed: &str) -> String {
        self.hear(Match::Name(typed.into()))
    }

    fn clues(&mut self) -> Vec<Clue> {
        self.cards().mysteries.question.unwrap().clues
    }

    fn review(&mut self) -> Replay {
        let id = self.cards().label.id;
        Replay::open(&self.table.store, &id).unwrap()
    }

    /// For each settled mystery, the clues with which it was named.
    fn named_with(&mut self) -> Vec<Option<usize>> {
        let findings = self.cards().mysteries.findings.into_iter();
        findings
            .map(|one| one.is_named.then_some(one.clues))
            .collect()
    }
}

#[track_caller]
fn assert_begins(said: String, start: &str) {
    assert!(said.starts_with(start), "{said}");
}

#[test]
fn a_country_that_fits_opens_a_clue_free_and_one_that_does_not_is_charged() {
    let mut tab = solved(&Disk::default(), BURKINA_FASO);
    assert_eq!(
        tab.answer("burundi"),
        "Burundi fits the letters too, but it is not this one. This clue is free. It is in Africa. \
         Which country begins with the letters B, R and U, in some order?"
    );
    assert_begins(
        tab.answer("Peru"),
        "Peru does not fit the letters. That costs a clue. Its region is Western Africa. One of",
    );
    assert_begins(
        tab.hear(Match::Clue),
        "Here is clue 3 of 3. You have one more try. Its capital is Ouagadougou.",
    );
    assert_eq!(
        tab.answer("burkina faso"),
        "Yes, it is Burkina Faso! Solved in 3 turns! Mystery: named with 2 clues."
    );
    assert_eq!(tab.named_with(), [Some(2)]);
}

#[test]
fn a_country_fits_by_any_of_its_names_and_a_repeat_opens_nothing() {
    let mut tab = asked_for(&["Burkina Faso"]);
    assert_begins(tab.answer("Myanmar"), "Burma fits the letters too");
    tab.answer("Holland");
    for repeat in ["Burma", "MYANMAR", "The Netherlands"] {
        assert_begins(tab.answer(repeat), "You have tried that one already.");
    }
    assert_eq!(tab.clues().len(), 2);
}

#[test]
fn a_wrong_answer_with_every_clue_open_tells_and_a_fourth_clue_does_not() {
    for (last, reply) in [("Peru", "Peru does not"), ("Brunei", "Brunei fits")] {
        let mut tab = asked_for(&["Burkina Faso"]);
        (0..3).for_each(|_| _ = tab.hear(Match::Clue));
        assert_begins(tab.hear(Match::Clue), "There are no more clues.");
        let said = tab.answer(last);
        assert!(said.contains(". It was Burkina Faso."), "{said}");
        assert_begins(said, reply);
        assert_eq!(tab.named_with(), [None]);
        assert!(tab.cards().label.is_over);
    }
}

#[test]
fn what_is_no_whole_name_costs_nothing_and_suggests_nothing() {
    let mut tab = asked_for(&["Mongolia"]);
    let steps = tab.cards().label.steps;
    for typed in ["Mon", "", "  ", "m", "Mong", "Mongol", "nom"] {
        assert_eq!(tab.answer(typed), "Type the country’s whole name.");
    }
    assert_begins(tab.answer("Monxyzzy"), "No country is called that.");
    assert!(tab.answer("Монголия").contains("A to Z"));
    assert_eq!(tab.cards().label.steps, steps);
}

#[test]
fn any_name_of_the_country_names_it_whatever_its_first_letters() {
    for (country, typed) in [
        ("Côte d’Ivoire", "Ivory Coast"),
        ("Ivory Coast", "cote d'ivoire"),
        ("Netherlands", "Holland"),
        ("Congo - Kinshasa", "DRC"),
        ("Congo - Kinshasa", "Zaire"),
        ("South Korea", "Korea, Rep."),
    ] {
        let mut tab = asked_for(&[country]);
        assert_begins(tab.answer(typed), "Yes, it is ");
        assert_eq!(tab.named_with(), [Some(0)]);
    }
}

#[test]
fn a_larger_board_asks_for_one_country_at_a_time() {
    let mut tab = asked_for(&["Mali", "Peru", "Chad", "Fiji"]);
    assert_begins(tab.answer("Malta"), "Malta fits the letters too");
    assert_eq!(
        tab.answer("Mali"),
        "Yes, it is Mali! On to the next. Mystery 2 of 4. \
         Which country begins with the letters E, P and R, in some order?"
    );
    assert_eq!(tab.clues(), []);
    assert_begins(tab.answer("Malta"), "Malta does not fit");
    assert_begins(tab.hear(Match::Tell), "It was Peru. On to the next.");
    // A later mystery's name is only a wrong answer to this one.
    assert_begins(tab.answer("Fiji"), "Fiji does not fit");
    tab.answer("Chad");
    let said = tab.answer("Fiji");
    assert!(said.ends_with("3 of 4 named, with 1 clue."), "{said}");
    assert_eq!(tab.named_with(), [Some(0), None, Some(1), Some(0)]);
}

#[test]
fn only_the_countries_that_the_game_chose_are_asked_for() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    let store = &mut tab.table.store;
    store.change_settings(|settings| settings.match_size = Size::ALL[1]);
    tab.hear(Match::Country("Peru".into()));
    tab.hear(Match::AnyCountry);
    assert_eq!(tab.hear(Match::Clue), tab.hear(Match::Tell));
    assert_eq!(tab.cards().label.steps, 0);
    tab.solve_board();
    assert_eq!(tab.cards().mysteries.question.unwrap().total, 1);
    tab.hear(Match::Tell);
    assert_eq!(tab.named_with(), [None]);
}

#[test]
fn a_continent_that_the_player_chose_is_an_open_clue_and_free() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/match/solo");
    let store = &mut tab.table.store;
    store.change_settings(|settings| settings.continent = Some(Continent::Oceania));
    tab.hear(Match::AnyCountry);
    assert_eq!(tab.cards().label.steps, 0);
    tab.solve_board();

    // It belongs to the game, whatever is chosen later.
    let store = &mut tab.table.store;
    store.change_settings(|settings| settings.continent = None);
    let mut tab = Tab::on(&disk, "#/match/solo");
    let mysteries = tab.cards().mysteries;
    let question = mysteries.question.as_ref().unwrap();
    assert_eq!(question.clues, [Clue::Continent(Some(Continent::Oceania))]);
    let said = text::place_match::mystery::asking(&mysteries, question, 3);
    assert_eq!(said.lead, "Solved in 3 turns!");
    assert!(tab.hear(Match::Clue).starts_with("Here is clue 2 of 3."));
    tab.hear(Match::Tell);
    assert_eq!(tab.cards().mysteries.findings[0].clues, 1);
}

#[test]
fn every_step_survives_a_reload_and_is_seen_by_another_tab() {
    let (disk, address) = (Disk::default(), board_of(&["Mali", "Peru"]));
    let mut tabs = [solved(&disk, &address), Tab::on(&disk, &address)];
    let name = |typed: &str| Match::Name(typed.into());
    let steps = [
        name("Malta"),
        Match::Clue,
        Match::Tell,
        name("France"),
        name("Peru"),
    ];
    for (number, step) in steps.into_iter().enumerate() {
        let tab = &mut tabs[number % 2];
        tab.catch_up();
        let before = tab.stored_game();
        let said = tab.hear(step);
        let after = tab.stored_game();
        assert!(after.continues(&before));
        assert_eq!(after.rewound(after.steps() - 1), before);

        let again = reloaded(tab, &disk, &address);
        assert_eq!(heard(text::status(&again.scene().unwrap())), said);
    }
    assert_eq!(tabs[0].named_with(), [None, Some(1)]);
}

#[test]
fn what_version_1_can_say_is_saved_as_version_1() {
    for (steps, version, ending) in [
        (
            vec![Match::Name("Burkina Faso".into())],
            "v1 ",
            " B.R.U=BF #",
        ),
        (vec![Match::Tell], "v1 ", " stop #"),
        (vec![Match::Clue, Match::Tell], "v2 ", " clue stop #"),
    ] {
        let disk = Disk::default();
        let mut tab = solved(&disk, BURKINA_FASO);
        steps.into_iter().for_each(|step| _ = tab.hear(step));
        let prefix = if version == "v1 " {
            "facedown:"
        } else {
            "facedown2:"
        };
        let line = &disk.values()[&format!("{prefix}game:{}", tab.cards().label.id)];
        assert!(line.starts_with(version) && line.contains(ending), "{line}");
    }
}

#[test]
fn no_scene_or_sentence_names_an_unsolved_mystery() {
    for country in Country::all() {
        let mut tab = asked_for(&[country.name()]);
        let said: String = (0..3).map(|_| tab.hear(Match::Clue)).collect();
        assert!(!said.contains(country.name()), "{said}");
        let scene = format!("{:?}", tab.cards());
        assert!(!scene.contains(&format!("{country:?}")), "{scene}");
    }
}

#[test]
fn a_capital_region_or_neighbour_that_is_named_like_the_country_is_no_clue() {
    let mut tab = asked_for(&["Guinea-Bissau"]);
    let said: String = (0..3).map(|_| tab.hear(Match::Clue)).collect();
    assert!(
        !said.contains("Guinea") && !said.contains("Bissau"),
        "{said}"
    );
    assert!(said.contains("Its name has 12 letters, and the last is U."));
    for (country, words) in [
        ("Micronesia", "It is in Oceania."),
        ("Zaire", "Its capital is Kinshasa."),
    ] {
        let mut tab = asked_for(&[country]);
        let said: String = (0..3).map(|_| tab.hear(Match::Clue)).collect();
        assert!(
            said.contains(words) && !said.contains("Micronesian"),
            "{said}"
        );
    }
}

#[test]
fn a_board_ends_on_its_last_mystery_or_else_on_a_member() {
    let first_card = |tab: &mut Tab| tab.cards().countries_met()[0].name();
    let mut tab = asked_for(&["Albania", "France"]);
    for answer in ["Albania", "France"] {
        tab.hear(Match::Name(answer.into()));
    }
    assert_eq!(first_card(&mut tab), "France");
    let mut tab = solved(&Disk::default(), "#/match/set?letters=BRI&at=9,5,6,7,8,1");
    assert_eq!(first_card(&mut tab), "United Kingdom");
}

#[test]
fn a_contested_flag_is_no_clue() {
    for (country, has_flag) in [("Afghanistan", false), ("Pakistan", true)] {
        let mut tab = asked_for(&[country]);
        let said: String = (0..3).map(|_| tab.hear(Match::Clue)).collect();
        assert!(said.contains("Its capital is "), "{said}");
        let clues = tab.cards().mysteries.question.unwrap().clues;
        assert!(matches!(clues[2], Clue::Flag(flag, _) if flag.is_some() == has_flag));
    }
    let facts = text::world::facts(Country::from_code("AF").unwrap());
    assert_eq!(facts, ["Southern Asia", "capital Kabul", "flag contested"]);
}

#[test]
fn an_ending_counts_the_atlas_unless_its_board_is_from_a_link() {
    let last_figure = |mut tab: Tab| {
        tab.hear(Match::Tell);
        let result = tab.review().result().unwrap();
        text::result::figures(&result, &Appraisal::default(), Some(48)).pop()
    };
    let of_daily = last_figure(solved_daily(&Disk::default(), "2026-01-02")).unwrap();
    assert_eq!([of_daily.value, of_daily.caption], ["48", "in your atlas"]);
    let of_link = last_figure(asked_for(&["Peru"])).unwrap();
    assert_ne!(of_link.caption, "in your atlas");
}

#[test]
fn a_set_mystery_must_be_a_country_with_those_letters() {
    let parse = |letters, code| {
        Route::parse(&format!(
            "#/match/set?letters={letters}&at=9,5,6,7,8,1&mystery={code}"
        ))
    };
    assert_eq!(parse("bur", "bf"), Route::parse(BURKINA_FASO));
    assert!(parse("UBR", "BF").is_ok() && parse("IVO", "CI").is_ok());
    assert_eq!(
        parse("BUR", "PE"),
        Err(Problem::Set(SetError::MysteryLetters))
    );
    assert_eq!(
        parse("BUR", "on"),
        Err(Problem::Set(SetError::MysteryCode("ON".into())))
    );
}

#[test]
fn how_a_daily_went_is_in_its_result_and_is_shared_without_its_country() {
    let mut tab = solved_daily(&Disk::default(), "2026-01-01");
    tab.answer("Peru");
    assert_eq!(
        text::review::headline(&tab.review()),
        "Solved in 3 turns · country still to name"
    );
    tab.answer("Iraq");
    let result = tab.review().result().unwrap();
    let summary = "Solved in 3 turns · named with 1 clue";
    assert_eq!(text::review::headline(&tab.review()), summary);
    assert!(
        text::result::headline(&result)
            .kicker
            .ends_with("named with 1 clue")
    );
    let tile = &text::result::figures(&result, &Appraisal::default(), None)[0];
    assert_eq!([&tile.value, &tile.caption], ["1", "clue"]);
    let line = text::findings::review_line(&result.findings[0]);
    assert_eq!(line, "You named Iraq with 1 clue.");

    let shared = text::share::result(&result, &Appraisal::default(), "link");
    assert!(
        shared.contains(summary) && shared.ends_with("\n🔍✅\nlink"),
        "{shared}"
    );
    assert!(
        !shared.contains("Ira") && !shared.contains("Asia"),
        "{shared}"
    );
}

#[test]
fn the_statistics_count_each_finished_mystery_but_no_link() {
    let disk = Disk::default();
    solved(&disk, BURKINA_FASO).answer("Burkina Faso");
    solved_daily(&disk, "2026-01-02").answer("Tonga");
    solved_daily(&disk, "2026-01-03").hear(Match::Tell);
    solved_daily(&disk, "2026-01-04").hear(Match::Clue);
    let mut tab = solved_daily(&disk, "2026-01-01");
    for typed in ["Peru", "Chad", "Iraq"] {
        tab.answer(typed);
    }
    let expected = Mysteries {
        named: [1, 0, 1, 0],
        told: 1,
    };
    assert_eq!(count(&mut tab).mysteries, expected);
}

#[test]
fn a_name_that_two_countries_share_names_neither() {
    let mut tab = Tab::on(
        &Disk::default(),
        "#/match/set?letters=KOR&at=9,5,6,7,8,1&mystery=KP",
    );
    tab.solve_board();
    let steps = tab.cards().label.steps;
    assert!(
        tab.send(Match::Name("Korea".into()))
            .starts_with("More than one country")
    );
    assert_eq!(tab.cards().label.steps, steps);
    assert!(
        tab.send(Match::Name("North Korea".into()))
            .starts_with("Yes")
    );
}

#[test]
fn a_sentence_gives_a_country_its_article() {
    let mut tab = asked_for(&["Netherlands", "Philippines", "Chad", "Fiji"]);
    assert_begins(tab.answer("Holland"), "Yes, it is the Netherlands!");
    assert_begins(tab.hear(Match::Tell), "It was the Philippines.");
}
