//! What the table makes of a typed country.

use facedown::play::Table;
use facedown::record::Game;
use facedown::rules::Dice;
use facedown::rules::place_match::{Face, Size};

use crate::{Disk, Match, Tab};

fn give(tab: &mut Tab, typed: &str) -> String {
    tab.send(Match::Country(typed.into()))
}

#[test]
fn a_refusal_names_its_cause_and_the_names_that_matched() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    for (typed, said) in [
        ("Россия", "Type the country with the letters A to Z."),
        (
            "pe",
            "Type at least the first three letters of a country. Did you mean Peru or People’s Republic of China?",
        ),
        (
            "Hollnad",
            "That is not a country’s name. Did you mean Holland?",
        ),
    ] {
        assert_eq!(give(&mut tab, typed), said);
    }
}

#[test]
fn no_board_of_niger_has_its_letters_in_a_row() {
    for seed in 0..150 {
        let mut tab = Tab::new(&Disk::default());
        tab.table = Table::new(tab.table.store, Dice::seeded(seed));
        tab.open("#/match/solo").unwrap();
        give(&mut tab, "Niger");
        tab.pick(&[1]);
        let game = tab.stored_game();
        let Game::Match(game) = game else {
            panic!("{game:?}");
        };
        let letter = |at: usize| match game.board().deal().faces()[at] {
            Face::Letter(letter) => letter.as_char(),
            _ => '?',
        };
        for line in 0..3 {
            for step in [
                [3 * line, 3 * line + 1, 3 * line + 2],
                [line, line + 3, line + 6],
            ] {
                assert!(!"NIGER".starts_with(&String::from_iter(step.map(letter))));
            }
        }
    }
}

#[test]
fn a_board_is_announced_under_the_names_that_matched() {
    for (typed, names) in [
        ("cha", "Chad or Chagos Archipelago"),
        ("hol", "Holland or Holy See"),
        ("uni", "United Arab Emirates or 4 others"),
    ] {
        let mut tab = Tab::on(&Disk::default(), "#/match/solo");
        let opening = format!("{names}: pick two cards, and find the pairs.");
        assert_eq!(give(&mut tab, typed), opening);
    }
}

#[test]
fn four_starts_of_many_countries_are_said_briefly() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    let store = &mut tab.table.store;
    store.change_settings(|settings| settings.match_size = Size::ALL[2]);
    let said = ["mal", "uni", "sou", "gre"].map(|typed| give(&mut tab, typed));
    assert!(said.iter().all(|said| said.len() < 150), "{said:?}");
    assert_eq!(said[3], "4 countries: pick two cards, and find the pairs.");
}
