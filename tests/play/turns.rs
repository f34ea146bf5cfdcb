use facedown::play::{Command, Intent, Scene, Way};
use facedown::record::Game;
use facedown::rules::Place;
use facedown::rules::place_match::{Contest, Phase, Player, Size};

use crate::positions::reloaded;
use crate::{Disk, Match, P, Tab};

fn contest(address: &str, contest: Contest) -> Tab {
    let mut tab = Tab::on(&Disk::default(), address);
    tab.change_settings(|settings| settings.contest = contest);
    tab.send(Match::Country("Peru".into()));
    tab
}

#[test]
fn a_timer_from_an_earlier_pause_does_nothing() {
    let mut tab = Tab::on(&Disk::default(), P);
    tab.pick(&[1, 2]);
    assert_eq!(tab.cards().wake_after, Some(2000));
    let (stamp, intent) = (tab.scene().unwrap().stamp(), Match::Wake.into());
    tab.pick(&[5, 3]);
    tab.command(&Command { stamp, intent }).unwrap();
    assert_eq!(tab.cards().view.phase, Phase::Pause);
    tab.send(Match::Wake);
    assert_eq!(tab.cards().view.phase, Phase::First);
}

#[test]
fn the_computer_takes_its_own_turns_and_the_player_cannot() {
    let mut tab = contest("#/match/computer", Contest::Rounds(1));
    tab.solve_board();
    tab.send(Match::AnyCountry);
    assert_eq!(tab.pick(&[1]), "It is the computer’s turn.");
    assert!(tab.send(Match::Wake).starts_with("The computer picks "));
    tab.send(Match::Hurry);
    assert!(tab.cards().label.is_over);
}

#[test]
fn the_other_player_starts_the_rematch() {
    let mut tab = contest("#/match/two", Contest::OneBoard { play_on: false });
    for next in [Player::Two, Player::One] {
        tab.solve_board();
        tab.send(Intent::Again);
        tab.send(Match::AnyCountry);
        assert_eq!(tab.cards().view.player(), next);
    }
}

#[test]
fn a_larger_board_takes_typed_countries_and_makes_mysteries_of_the_rest() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    tab.change_settings(|settings| {
        settings.match_size = facedown::rules::place_match::Size::ALL[2]
    });
    tab.send(Match::Country("Peru".into()));
    assert!(matches!(tab.scene(), Some(Scene::SetUp(set_up)) if set_up.chosen.len() == 1));
    tab.send(Match::AnyCountry);
    let known: Vec<_> = tab
        .cards()
        .view
        .places
        .iter()
        .map(Option::is_some)
        .collect();
    assert_eq!(known, [true, false, false, false]);
}

fn resize(tab: &mut Tab, side: usize) {
    let size = Size::new(side).unwrap();
    tab.change_settings(|settings| settings.match_size = size);
}

fn countries(tab: &mut Tab) -> String {
    facedown::text::place_match::places(&tab.cards().view)
}

#[test]
fn a_board_that_is_made_smaller_still_takes_the_country_typed() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    resize(&mut tab, 5);
    for country in ["Peru", "Chad", "Fiji"] {
        tab.send(Match::Country(country.into()));
    }
    resize(&mut tab, 4);
    assert_eq!(
        tab.scene().unwrap().as_set_up().unwrap().chosen,
        [Place::parse("Peru").unwrap()]
    );
    resize(&mut tab, 3);
    tab.send(Match::Country("Japan".into()));
    assert_eq!(countries(&mut tab), "Japan");
}

#[test]
fn a_country_can_be_removed_and_is_not_taken_twice() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    resize(&mut tab, 4);
    tab.send(Match::Country("Côte d’Ivoire".into()));
    let said = tab.send(Match::Country("Ivory Coast".into()));
    assert!(said.starts_with("Already on this board: Côte d’Ivoire."));
    tab.send(Match::Remove(Place::parse("Côte d’Ivoire").unwrap()));
    tab.send(Match::Country("Peru".into()));
    tab.send(Match::Country("Chad".into()));
    assert_eq!(countries(&mut tab), "Peru and Chad");
}

#[test]
fn between_boards_and_before_a_rematch_someone_is_to_play() {
    let mut tab = contest("#/match/two", Contest::Rounds(1));
    tab.solve_board();
    assert_eq!(tab.cards().to_play(), Some(Player::Two));
    tab.send(Match::AnyCountry);
    tab.solve_board();
    assert_eq!(tab.cards().to_play(), None);
    tab.send(Intent::Again);
    assert_eq!(tab.scene().unwrap().as_set_up().unwrap().first, Player::Two);
}

fn after_a_coached_miss(address: &str) -> Tab {
    let mut tab = contest(address, Contest::OneBoard { play_on: true });
    tab.send(Intent::Coach(true));
    let Game::Match(game) = tab.stored_game() else {
        unreachable!()
    };
    let faces = game.board().deal().faces();
    let unlike_the_first = faces.iter().position(|face| *face != faces[0]).unwrap();
    tab.pick(&[1, unlike_the_first + 1]);
    tab
}

#[test]
fn no_hint_is_given_for_the_computers_pick() {
    let mut tab = after_a_coached_miss("#/match/computer");
    assert_eq!(tab.send(Match::Hint), "The computer is next.");
    assert!(!tab.cards().label.coached);
}

#[test]
fn a_hint_in_a_pause_between_two_players_names_a_card_that_one_tap_picks() {
    let mut tab = after_a_coached_miss("#/match/two");
    let hint = tab.send(Match::Hint);
    let named = hint.chars().find_map(|sign| sign.to_digit(10)).unwrap() as usize;
    tab.pick(&[named]);
    assert_eq!(
        tab.cards().view.phase,
        facedown::rules::place_match::Phase::Second(named - 1)
    );
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    for (names, told) in [
        (["Sam", "Sam"], ["Sam (1)", "Sam (2)"]),
        (["Sam", "sam\u{200b}"], ["Sam (1)", "sam\u{200b} (2)"]),
        (["Player 2", ""], ["Player 2 (1)", "Player 2 (2)"]),
        (["Sam", "Sami"], ["Sam", "Sami"]),
    ] {
        let mut tab = Tab::on(&Disk::default(), "#/match/two");
        tab.change_settings(|settings| settings.players = names.map(String::from));
        let said = tab.send(Match::Country("Chad".into()));
        assert!(said.contains(told[0]), "{said}");
        let label = tab.cards().label;
        let players = facedown::rules::place_match::Player::BOTH;
        assert_eq!(
            players.map(|who| facedown::text::place_match::player(&label, who)),
            told
        );
    }
}

#[test]
fn the_countries_given_outlast_the_help_and_a_replacement_that_is_not_agreed() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    tab.send(Match::Country("Chad".into()));
    tab.pick(&[1]);
    tab.send(Intent::SetUp);
    tab.change_settings(|settings| {
        settings.match_size = facedown::rules::place_match::Size::ALL[1]
    });
    tab.send(Match::Country("Peru".into()));
    let given = |tab: &mut Tab| Some(tab.scene()?.as_set_up()?.chosen.len());

    tab.leave_and_return();
    assert_eq!(given(&mut tab), Some(1));
    tab.send(Match::Country("Fiji".into()));
    assert_eq!(given(&mut tab), Some(1));
    tab.send(Intent::Replace(Box::new(
        Match::Country("Fiji".into()).into(),
    )));
    assert_eq!(
        (tab.cards().view.places.len(), tab.cards().chosen.len()),
        (2, 0)
    );
}

/// Rounds on 4×4, after this many boards, with one of the next board's two countries given.
fn giving_countries(disk: &Disk, boards: usize) -> Tab {
    let mut tab = Tab::on(disk, "#/match/two");
    tab.change_settings(|settings| {
        settings.contest = Contest::Rounds(3);
        settings.match_size = Size::ALL[1];
    });
    for _ in 0..boards {
        tab.send(Match::AnyCountry);
        tab.solve_board();
    }
    tab.send(Match::Country("Peru".into()));
    tab
}

#[test]
fn the_countries_given_between_rounds_outlast_other_screens() {
    let mut tab = giving_countries(&Disk::default(), 1);
    tab.leave_and_return();
    for address in ["#/help/match", "#/settings", "#/match/two"] {
        tab.arrive(address, None, Way::Link).unwrap();
    }
    assert_eq!(tab.cards().chosen.len(), 1);
    tab.send(Match::Country("Fiji".into()));
    assert_eq!(countries(&mut tab), "Peru and Fiji");
}

#[test]
fn a_reload_keeps_the_countries_given_between_rounds_until_their_board_is_dealt() {
    let (disk, address) = (Disk::default(), "#/match/two");
    let tab = giving_countries(&disk, 1);
    let mut again = reloaded(&tab, &disk, address);
    again.send(Match::Country("Fiji".into()));
    assert_eq!(countries(&mut again), "Peru and Fiji");
    again.solve_board();
    assert_eq!(reloaded(&tab, &disk, address).cards().chosen, []);
}

#[test]
fn going_back_between_rounds_does_not_bring_back_a_country_that_was_removed() {
    let mut tab = giving_countries(&Disk::default(), 1);
    let peru = tab.cards().chosen[0].clone();
    tab.send(Match::Remove(peru));
    tab.leave_and_return();
    assert_eq!(tab.cards().chosen, []);
}

#[test]
fn a_country_given_for_a_board_that_is_never_dealt_is_forgotten() {
    let mut tab = giving_countries(&Disk::default(), 2);
    assert!(!tab.send(Match::Stop).contains("Peru."));
    assert_eq!(tab.cards().chosen, []);
    tab.send(Intent::Again);
    assert_eq!(tab.scene().unwrap().as_set_up().unwrap().chosen, []);

    // On the set-up screen, and between two boards.
    for boards in [0, 1] {
        let disk = Disk::default();
        let mut tab = giving_countries(&disk, boards);
        Tab::on(&disk, "#/match/two").send(Match::AnyCountry);
        tab.catch_up();
        assert!(tab.send(Match::Pick(0)).starts_with("1 is"), "{boards}");
        tab.solve_board();
        assert_eq!(tab.cards().chosen, []);
    }
}
