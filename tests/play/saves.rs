use facedown::play::{Intent, Notice, Storage, StorageError, transfer};
use facedown::record::{Entry, Fault};
use facedown::rules::place_match::Phase;

use crate::{Crossout, Disk, P, Tab, X, target};

pub fn guesses(tab: &mut Tab) -> Vec<u16> {
    tab.crossout()
        .view
        .guesses
        .iter()
        .map(|guess| guess.number)
        .collect()
}

#[test]
fn a_pause_resumes_in_a_new_tab() {
    let disk = Disk::default();
    let mut first = Tab::on(&disk, P);
    first.pick(&[7, 9, 1, 2]);
    let resumed = Tab::on(&disk, P).cards();
    assert_eq!(resumed.view.phase, Phase::Pause);
    assert_eq!(resumed, first.cards());
}

#[test]
fn a_tab_moves_on_what_is_stored_and_not_on_what_it_last_saw() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
    one.guess(201);
    two.guess(160);
    one.table.catch_up(one.now);
    assert_eq!(guesses(&mut one), [201, 160]);
    assert_eq!(one.crossout(), two.crossout());
    assert_eq!(one.crossout().view.points, 100);
}

#[test]
fn moves_made_at_the_same_instant_are_both_kept() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
    let before = disk.values();
    one.guess(201);
    // The second tab has not yet heard of that write, and its own replaces it.
    disk.0.borrow_mut().values = before;
    two.guess(160);
    one.table.catch_up(one.now);
    two.table.catch_up(two.now);
    assert_eq!([guesses(&mut one), guesses(&mut two)], [[160, 201]; 2]);
}

#[test]
fn starting_over_in_one_tab_is_not_undone_by_another() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
    two.guess(160);
    one.send(Intent::Again);
    two.table.catch_up(two.now);
    assert!(guesses(&mut two).is_empty());
}

#[test]
fn full_storage_keeps_the_old_save_and_catches_up_when_there_is_room() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    tab.guess(201);
    let before = disk.values();
    disk.0.borrow_mut().is_full = true;
    tab.guess(160);
    tab.guess(161);
    assert_eq!(
        tab.table.store.take_notices(),
        [Notice::NotSaved(StorageError::Full)]
    );
    assert_eq!(disk.values(), before);
    assert!(transfer::export(&mut tab.table.store).contains(" 201 160 161 #"));

    disk.0.borrow_mut().is_full = false;
    tab.send(Crossout::Hint);
    assert_eq!(guesses(&mut Tab::on(&disk, X)), [201, 160, 161]);
}

#[test]
fn an_unreadable_save_is_set_aside_unchanged_and_the_rest_loads() {
    let cut: fn(&str) -> String = |line| line[..line.len() / 2].into();
    let newer: fn(&str) -> String = |line| line.replacen("v1", "v3", 1);
    for (spoil, fault) in [(cut, Fault::Damaged), (newer, Fault::Newer)] {
        let mut disk = Disk::default();
        Tab::on(&disk, X).guess(201);
        let (key, line) = disk.values().pop_first().unwrap();
        Tab::on(&disk, P).pick(&[7]);
        disk.set(&key, &spoil(&line)).unwrap();

        let mut tab = Tab::on(&disk, X);
        assert_eq!(tab.table.store.take_notices(), [Notice::SetAside(fault)]);
        assert!(guesses(&mut tab).is_empty());
        assert!(disk.values().values().any(|value| *value == spoil(&line)));
        assert_eq!(Tab::on(&disk, P).cards().view.phase, Phase::Second(6));
    }
}

#[test]
fn a_finished_game_stays_on_a_reload_and_gives_way_on_a_new_visit() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/crossout/arrows");
    tab.clear_board();
    tab.table
        .open(target("#/crossout/arrows"), true, tab.now)
        .unwrap();
    assert!(tab.crossout().label.is_over);
    tab.open("#/crossout/arrows").unwrap();
    assert!(guesses(&mut tab).is_empty());
}

#[test]
fn a_new_game_keeps_the_one_before_only_if_it_was_begun() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/crossout/arrows");
    let games = || {
        disk.keys()
            .iter()
            .filter(|key| key.starts_with("game:"))
            .count()
    };
    for (guess, expected) in [("", 1), ("200", 2)] {
        tab.send(Crossout::Guess(guess.into()));
        tab.send(Intent::SetUp);
        tab.send(Crossout::Start(String::new()));
        // A game that was begun gives way only once the player agrees.
        assert_eq!(games(), 1);
        tab.send(Intent::Replace);
        assert_eq!(games(), expected);
    }
}

#[test]
fn what_an_older_version_set_aside_comes_back_unless_its_place_is_taken() {
    let mut disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    tab.guess(201);
    tab.table
        .store
        .change_settings(|settings| settings.sound = true);
    let saves = disk.values();
    for (key, line) in &saves {
        disk.remove(key);
        disk.set(&Entry::Aside(line.clone()).key(), line).unwrap();
    }
    let set_aside = disk.values();
    assert!(transfer::restore(&mut Tab::new(&disk).table.store));
    assert_eq!(disk.values(), saves);

    disk.0.borrow_mut().values = set_aside;
    let mut tab = Tab::on(&disk, X);
    tab.guess(160);
    tab.table
        .store
        .change_settings(|settings| settings.coach = true);
    let before = disk.values();
    assert!(!transfer::restore(&mut tab.table.store));
    assert_eq!(disk.values(), before);
}
