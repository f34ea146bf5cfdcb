use facedown::play::{Intent, Scene};
use facedown::rules::place_match::{Contest, Phase, Player};

use crate::{Disk, P, Tab};

fn contest(address: &str, contest: Contest) -> Tab {
    let mut tab = Tab::on(&Disk::default(), address);
    tab.table
        .store
        .change_settings(&|settings| settings.contest = contest);
    tab.send(Intent::Country("Peru".into()));
    tab
}

#[test]
fn a_timer_from_an_earlier_pause_does_nothing() {
    let mut tab = Tab::on(&Disk::default(), P);
    tab.pick(&[1, 2]);
    assert_eq!(tab.cards().wake_after, Some(2000));
    tab.pick(&[5, 3]);
    tab.send(Intent::Wake(2));
    assert_eq!(tab.cards().view.phase, Phase::Pause);
    tab.send(Intent::Wake(4));
    assert_eq!(tab.cards().view.phase, Phase::First);
}

#[test]
fn the_computer_takes_its_own_turns_and_the_player_cannot() {
    let mut tab = contest("#/match/computer", Contest::Rounds(1));
    tab.solve_board();
    tab.send(Intent::AnyCountry);
    assert_eq!(tab.pick(&[1]), "It is the computer’s turn.");
    let steps = tab.cards().label.steps;
    assert!(
        tab.send(Intent::Wake(steps))
            .starts_with("The computer picks ")
    );
    tab.send(Intent::Hurry);
    assert!(tab.cards().label.is_over);
}

#[test]
fn the_other_player_starts_the_rematch() {
    let mut tab = contest("#/match/two", Contest::OneBoard { play_on: false });
    for next in [Player::Two, Player::One] {
        tab.solve_board();
        tab.send(Intent::Again);
        tab.send(Intent::AnyCountry);
        assert_eq!(tab.cards().view.player(), next);
    }
}

#[test]
fn a_larger_board_takes_typed_countries_and_makes_mysteries_of_the_rest() {
    let mut tab = Tab::on(&Disk::default(), "#/match/solo");
    tab.table.store.change_settings(&|settings| {
        settings.match_size = facedown::rules::place_match::Size::ALL[2]
    });
    tab.send(Intent::Country("Peru".into()));
    assert!(matches!(tab.table.scene(), Some(Scene::SetUp(set_up)) if set_up.chosen.len() == 1));
    tab.send(Intent::AnyCountry);
    let known: Vec<_> = tab
        .cards()
        .view
        .places
        .iter()
        .map(Option::is_some)
        .collect();
    assert_eq!(known, [true, false, false, false]);
}
