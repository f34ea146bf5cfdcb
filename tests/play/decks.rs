//! Place Match with a deck, at the table.

use std::collections::HashSet;

use facedown::play::place_match::Stage;
use facedown::play::result::GameResult;
use facedown::play::stats::Tally;
use facedown::play::{Intent, Replay, Route};
use facedown::record::{Game, Settings};
use facedown::rules::place_match::{Card, Contest, Deal, Deck, Face, Level, Phase, Player, Size};
use facedown::rules::{Continent, Country};
use facedown::text;

use crate::{Disk, Match, Tab};

fn set(deck: &str) -> String {
    format!("#/match/set?deck={deck}&countries=PE,JP,KE,FR&at=1,2,3,4,6,7,8,9")
}

fn dealt(address: &str, deck: Deck, choose: impl FnOnce(&mut Settings)) -> Tab {
    let mut tab = Tab::on(&Disk::default(), address);
    tab.change_settings(|settings| {
        settings.deck = Some(deck);
        choose(settings);
    });
    tab.send(Match::AnyCountry);
    tab
}

fn deal(tab: &mut Tab) -> Deal {
    let Game::Match(game) = tab.stored_game() else {
        panic!("no deck is open")
    };
    game.board().deal().clone()
}

/// Every pair's positions, as players number them, by peeking at the save.
fn pairs(tab: &mut Tab) -> Vec<usize> {
    let deal = deal(tab);
    let positions = deal
        .countries()
        .into_iter()
        .flat_map(|one| deal.positions(one).unwrap());
    positions.map(|at| at + 1).collect()
}

pub fn solve(tab: &mut Tab) -> String {
    let pairs = pairs(tab);
    tab.pick(&pairs)
}

fn result(tab: &mut Tab) -> GameResult {
    let id = tab.cards().label.id;
    Replay::open(&tab.table.store, &id)
        .unwrap()
        .result()
        .unwrap()
}

#[test]
fn cards_and_matches_are_spoken_with_both_names() {
    for (deck, miss, found, names) in [
        (
            "flags",
            "2 is the flag of Japan. 6 is the flag of Peru. No match.",
            "1 and 6 are both the flag of Peru. A match!",
            ["flag of Peru", "flag of Peru"],
        ),
        (
            "names",
            "2 is the flag of Japan. 6 is Peru. No match.",
            "1 and 6 are Peru and its flag. A match!",
            ["flag of Peru", "Peru"],
        ),
        (
            "capitals",
            "2 is Japan. 6 is Lima, a capital. No match.",
            "Lima is the capital of Peru. A match!",
            ["Peru", "Lima"],
        ),
    ] {
        let mut tab = Tab::on(&Disk::default(), &set(deck));
        assert_eq!(tab.pick(&[2, 6]), miss);
        assert_eq!(tab.pick(&[1, 6]), found);
        let cards = tab.cards().view.cards;
        assert_eq!(cards[4], Card::Gap);
        for (at, name) in [0, 5].into_iter().zip(names) {
            let expected = format!("Position {}, {name}, matched", at + 1);
            assert_eq!(text::place_match::card(at, cards[at]), expected);
        }
    }
}

#[test]
fn a_scene_holds_no_country_that_has_not_been_turned() {
    let mut tab = Tab::on(&Disk::default(), &set("names"));
    tab.pick(&[1, 2]);
    let scene = format!("{:?}", tab.cards());
    assert!(scene.contains("Peru") && !scene.contains("Kenya") && !scene.contains("France"));
}

#[test]
fn a_match_says_who_goes_again() {
    let mut tab = dealt("#/match/two", Deck::Flags, |_| {});
    let pairs = pairs(&mut tab);
    assert!(
        tab.pick(&pairs[..2])
            .ends_with("A match! Player 1 goes again.")
    );
    tab.pick(&[pairs[2], pairs[4]]);
    assert!(tab.send(Match::Continue).ends_with("Player 2’s turn."));
    assert!(
        tab.pick(&pairs[2..])
            .contains("Player 2 wins, 3 pairs to 1.")
    );
}

#[test]
fn every_level_plays_every_size_to_the_end() {
    let levels = [Level::Forgetful, Level::Fair, Level::Perfect];
    for (level, size) in levels
        .into_iter()
        .flat_map(|level| Size::ALL.map(|size| (level, size)))
    {
        let mut tab = dealt("#/match/computer", Deck::Flags, |settings| {
            (settings.level, settings.match_size) = (level, size);
            settings.contest = Contest::Rounds(1);
        });
        assert!(solve(&mut tab).ends_with("The computer is next."));
        tab.send(Match::AnyCountry);
        tab.send(Match::Hurry);
        assert!(tab.cards().label.is_over);
    }
}

#[test]
fn the_computer_says_which_of_its_cards_are_capitals() {
    let mut tab = dealt("#/match/computer", Deck::Capitals, |settings| {
        (settings.level, settings.match_size) = (Level::Forgetful, Size::ALL[1]);
        settings.contest = Contest::Rounds(1);
    });
    solve(&mut tab);
    tab.send(Match::AnyCountry);
    let mut kinds = HashSet::new();
    while !tab.cards().label.is_over {
        let (said, view) = (tab.hear(Match::Wake), tab.cards().view);
        if let Phase::Second(at) = view.phase {
            let is_capital = matches!(view.cards[at], Card::Up(Face::Capital(_)));
            assert_eq!(said.ends_with(", a capital."), is_capital, "{said}");
            kinds.insert(is_capital);
        }
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn rounds_keeps_its_deck_and_continent_and_deals_new_countries() {
    let mut tab = dealt("#/match/two", Deck::Capitals, |settings| {
        settings.contest = Contest::Rounds(1);
        settings.continent = Some(Continent::SouthAmerica);
    });
    let first = deal(&mut tab);
    let said = solve(&mut tab);
    assert!(said.ends_with("A match! Player 1 solved the board in 4 turns. Player 2 is next."));
    assert_eq!(tab.cards().stage(), Stage::BeforeBoard(Player::Two));
    tab.change_settings(|settings| *settings = Settings::default());
    tab.send(Match::AnyCountry);
    let second = deal(&mut tab);
    assert_eq!(second.deck(), Some(Deck::Capitals));
    for country in second.countries() {
        assert_eq!(country.continent(), Some(Continent::SouthAmerica));
        assert!(!first.countries().contains(&country));
    }
}

#[test]
fn a_size_that_the_continent_cannot_fill_gives_way_to_the_next() {
    let mut tab = dealt("#/match/solo", Deck::Flags, |settings| {
        settings.match_size = Size::ALL[2];
        settings.continent = Some(Continent::SouthAmerica);
    });
    assert_eq!(tab.cards().view.size, Size::ALL[1]);
}

#[test]
fn free_play_meets_new_countries_and_they_reach_the_atlas() {
    let mut tab = dealt("#/match/solo", Deck::Names, |settings| {
        settings.continent = Some(Continent::Africa);
    });
    for _ in 0..10 {
        solve(&mut tab);
        assert_eq!(tab.cards().countries_met().len(), 4);
        tab.send(Intent::Again);
        tab.send(Match::AnyCountry);
    }
    let mut tally = Tally::new(&tab.table.store);
    let stats = std::iter::repeat_with(|| tally.step(&tab.table.store))
        .flatten()
        .next()
        .unwrap();
    assert_eq!(stats.countries.len(), 40);
    assert_eq!(stats.totals[tab.cards().label.mode as usize].played, 10);
}

#[test]
fn the_game_chooses_letters_from_the_continent_and_new_ones_first() {
    let mut tab = Tab::on(&Disk::default(), "#/match/two");
    tab.change_settings(|settings| settings.continent = Some(Continent::Oceania));
    let mut left: Vec<Country> = Country::members(Some(Continent::Oceania)).collect();
    for still_new in (0..left.len()).rev() {
        tab.send(Match::AnyCountry);
        tab.solve_board();
        let met = tab.cards().countries_met();
        left.retain(|country| !met.contains(country));
        assert_eq!(left.len(), still_new);
        tab.send(Intent::Again);
    }
}

#[test]
fn a_challenge_gives_the_same_cards_and_a_verdict_and_names_no_country() {
    let mut sender = dealt("#/match/solo", Deck::Capitals, |_| {});
    solve(&mut sender);
    let result = result(&mut sender);
    let challenge = result.challenge(result.last_board()).unwrap();
    let shared = text::share::challenge(&result.label, &challenge, "");
    assert!(
        shared.contains("Capitals") && shared.contains("4 turns"),
        "{shared}"
    );
    assert!(
        deal(&mut sender)
            .countries()
            .iter()
            .all(|one| !shared.contains(one.name()))
    );

    let mut friend = Tab::on(&Disk::default(), &Route::of_link(challenge.link).address());
    assert_eq!(deal(&mut friend), deal(&mut sender));
    solve(&mut friend);
    assert!(friend.cards().label.verdict.unwrap().lead.is_eq());
}

#[test]
fn a_set_board_that_is_wrong_says_why() {
    for (right, wrong, cause) in [
        ("flags", "maps", "must be flags, names or capitals"),
        ("FR", "ZZ", "“ZZ” is not a country’s two-letter code"),
        (
            "KE,FR",
            "TD,RO",
            "The flags of Chad and Romania are too alike",
        ),
        ("FR", "AF", "Afghanistan: its flag is contested"),
        (",9", ",5", "Position 5 is the middle square"),
        (",9", ",0", "no position 0"),
    ] {
        let problem = Route::parse(&set("flags").replace(right, wrong)).unwrap_err();
        let said = text::problems::cause(&problem, crate::day("2026-03-28"));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_shared_result_leads_to_its_own_cards() {
    let mut sender = dealt("#/match/solo", Deck::Capitals, |_| {});
    solve(&mut sender);
    let mut friend = Tab::on(&Disk::default(), &result(&mut sender).address_to_share());
    let label = friend.cards().label;
    assert_eq!((label.deck, label.to_beat), (Some(Deck::Capitals), None));

    let mut letters = Tab::on(&Disk::default(), crate::P);
    letters.solve_board();
    assert_eq!(letters.result().address_to_share(), "#/match/solo");
}

#[test]
fn neither_congo_gives_its_capital_away() {
    let address = set("capitals").replace("PE,JP", "CG,CD");
    let mut tab = Tab::on(&Disk::default(), &address);
    assert!(!tab.pick(&[2]).contains("Kinshasa"));
    let said = tab.pick(&[7]);
    assert!(
        said.contains("Kinshasa is the capital of the Democratic Republic of the Congo"),
        "{said}"
    );
}
