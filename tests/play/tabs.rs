//! A move counts only in the position, and for the player, that it was made for.

use facedown::play::Intent;
use facedown::record::Game;
use facedown::rules::Dice;
use facedown::rules::place_match::{Contest, Phase, Player};

use crate::random_player::{ADDRESSES, choose, choose_options, new_tab};
use crate::saves::guesses;
use crate::{Crossout, Disk, Match, P, Tab, X};

const DAILY: &str = "#/crossout/daily";
const COMPUTER: &str = "#/match/computer";

#[test]
fn two_windows_play_the_computers_turn_alike_and_only_once() {
    for rolls in 0..8 {
        let disk = Disk::default();
        let mut one = Tab::on(&disk, COMPUTER);
        let contest = Contest::OneBoard { play_on: true };
        let store = &mut one.table.store;
        store.change_settings(|settings| settings.contest = contest);
        one.send(Match::Country("Peru".into()));
        one.pick(&[1 + rolls, 9]);
        one.send(Match::Continue);
        let mut two = Tab::on(&disk, COMPUTER);
        let mut wake = || {
            let steps = one.cards().label.steps;
            disk.at_once(|| one.send(Match::Wake), || two.send(Match::Wake));
            assert_eq!(one.cards(), two.cards());
            one.catch_up();
            two.catch_up();
            assert_eq!(one.cards().label.steps, steps + 1);
            assert_eq!(one.cards(), two.cards());
        };
        wake();
        wake();
        assert_eq!(one.cards().view.turns_taken(Player::One), 1);
        assert_eq!(one.notices() + &two.notices(), "");
    }
}

#[test]
fn a_pick_is_refused_if_the_board_has_changed_unseen() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, P), Tab::on(&disk, P));
    one.pick(&[7]);
    assert!(two.pick(&[2]).contains("another tab"));
    assert_eq!(two.cards().view.phase, Phase::Second(6));
    two.pick(&[9]);
    assert_eq!(two.cards().matched().len(), 1);
}

#[test]
fn a_guess_is_refused_if_the_stakes_or_the_board_have_changed_unseen() {
    let lower = Crossout::Show(facedown::rules::crossout::Bound::Lower);
    for change in [lower, Crossout::Reset] {
        let disk = Disk::default();
        let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
        one.send(change);
        assert!(two.guess(201).contains("another tab"));
        assert!(guesses(&mut two).is_empty());
    }
}

#[test]
fn of_two_picks_at_the_same_instant_one_counts_and_the_other_is_told() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, P), Tab::on(&disk, P));
    disk.at_once(|| one.pick(&[7]), || two.pick(&[2]));
    one.catch_up();
    two.catch_up();
    assert_eq!(one.cards().view.phase, Phase::Second(1));
    assert!(one.notices().contains("another tab"));
    assert_eq!(two.notices(), "");
}

#[test]
fn two_first_guesses_at_a_daily_both_count() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, DAILY), Tab::new(&disk));
    two.now.millis = 50;
    two.open(DAILY).unwrap();
    disk.at_once(|| one.guess(190), || two.guess(210));
    one.catch_up();
    two.catch_up();
    assert_eq!([guesses(&mut one), guesses(&mut two)], [[210, 190]; 2]);
}

#[test]
fn a_daily_that_an_import_has_replaced_gains_no_guess_from_an_open_tab() {
    let mut phone = Tab::on(&Disk::default(), DAILY);
    phone.guess(190);
    phone.guess(191);
    let file = facedown::play::transfer::export(&mut phone.table.store);
    let disk = Disk::default();
    let mut open = Tab::on(&disk, DAILY);
    open.guess(210);
    crate::transfer::import(&mut Tab::new(&disk), &file);
    open.catch_up();
    assert_eq!(guesses(&mut open), [190, 191]);
}

#[test]
fn of_two_answers_at_the_same_instant_one_counts_and_the_other_is_told() {
    let disk = Disk::default();
    let mystery = "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF";
    let mut one = Tab::on(&disk, mystery);
    one.solve_board();
    let mut two = Tab::on(&disk, mystery);
    disk.at_once(
        || one.send(Match::Clue),
        || two.send(Match::Name("Peru".into())),
    );
    one.catch_up();
    assert_eq!(one.cards(), two.cards());
    assert!(one.notices().contains("another tab"));
}

#[test]
fn a_tab_on_an_untouched_game_does_not_undo_another_tabs_new_one() {
    let disk = Disk::default();
    let mut one = Tab::on(&disk, "#/crossout/arrows");
    let mut two = Tab::on(&disk, "#/crossout/arrows");
    two.send(Intent::SetUp);
    two.send(Crossout::Start(String::new()));
    let before = disk.values();
    one.catch_up();
    assert_eq!((one.shown(), disk.values()), (two.shown(), before));
}

#[test]
fn an_ending_stays_when_another_tab_begins_the_next_game() {
    let disk = Disk::default();
    let mut one = Tab::on(&disk, "#/crossout/arrows");
    one.clear_board();
    Tab::on(&disk, "#/crossout/arrows").guess(200);
    one.catch_up();
    assert!(one.shown().is_over);
}

#[test]
fn of_two_moves_at_the_same_instant_each_counts_as_it_was_made_or_its_player_is_told() {
    let mut told = 0;
    for (seed, address) in (0..22).zip(ADDRESSES.into_iter().cycle()) {
        let (disk, mut dice) = (Disk::default(), Dice::seeded(seed));
        let [one, two] = &mut [(); 2].map(|()| new_tab(&disk, &mut dice));
        choose_options(one, seed);
        one.open(address).unwrap();
        two.open(address).unwrap();
        for _ in 0..60 {
            let seen = one.scene().unwrap();
            let intents = [choose(&seen, &mut dice), choose(&seen, &mut dice)];
            let is_move = |intent: &Intent| {
                !matches!(intent, Intent::Again | Intent::SetUp | Intent::Coach(_))
            };
            let Some(label) = seen.label().filter(|_| intents.iter().all(is_move)) else {
                one.send(intents[0].clone());
                one.open(address).unwrap();
                two.open(address).unwrap();
                continue;
            };
            let mut made = None;
            let first = || {
                one.send(intents[0].clone());
                made = one
                    .table
                    .store
                    .game(&label.id)
                    .filter(|made| made.game.steps() > label.steps);
            };
            disk.at_once(first, || two.send(intents[1].clone()));
            one.catch_up();
            two.catch_up();
            assert_eq!(one.scene(), two.scene());
            let (Some(made), was_told) = (made, !one.notices().is_empty()) else {
                continue;
            };
            let stored = one.stored_game();
            let counts = match (&intents[0], &stored) {
                (Intent::Match(Match::Wake), _) => true,
                (Intent::Crossout(Crossout::Guess(typed)), Game::Crossout(game)) => {
                    let guesses = &game.board().view().guesses;
                    guesses
                        .iter()
                        .any(|guess| guess.number.to_string() == *typed)
                }
                _ => stored.continues(&made.game),
            };
            assert_ne!(counts, was_told, "{intents:?} at {address}");
            assert!(stored.place_match().is_none() || stored.steps() == made.game.steps());
            told += usize::from(was_told);
        }
    }
    assert!(told > 50, "{told}");
}
