use facedown::play::{Intent, Notice, Saved, Storage, StorageError, transfer};
use facedown::record::Fault;
use facedown::rules::place_match::Phase;

use crate::statistics::count;
use crate::{Crossout, Disk, P, Tab, X};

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
    one.catch_up();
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
    one.catch_up();
    two.catch_up();
    assert_eq!([guesses(&mut one), guesses(&mut two)], [[160, 201]; 2]);
}

#[test]
fn starting_over_in_one_tab_is_not_undone_by_another() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
    two.guess(160);
    one.send(Intent::Again);
    two.catch_up();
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
        tab.table.store.notices.take(),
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
        assert_eq!(tab.table.store.notices.take(), [Notice::Unreadable(fault)]);
        assert!(guesses(&mut tab).is_empty());
        assert!(disk.values().values().any(|value| *value == spoil(&line)));
        assert_eq!(Tab::on(&disk, P).cards().view.phase, Phase::Second(6));
    }
}

#[test]
fn reading_changes_nothing_even_with_no_room() {
    for room in [None, Some(0)] {
        let mut disk = Disk::default();
        Tab::on(&disk, X).guess(201);
        for key in [
            "facedown:settings",
            "facedown:game:7",
            "facedown2:game:crossout-2026-03-28",
        ] {
            disk.set(key, "v9 what a later version wrote #00000000")
                .unwrap();
        }
        disk.leave_room(room);
        let before = disk.values();
        let mut tab = Tab::on(&disk, "#/crossout/daily");
        assert_eq!(count(&mut tab).games.len(), 1);
        assert!(transfer::export(&mut tab.table.store).contains("later%20version"));
        assert!(tab.notices().contains("newer version"));
        assert_eq!(disk.values(), before);
    }
}

#[test]
fn damage_is_reported_until_it_is_dismissed_and_a_later_versions_value_stays() {
    let mut disk = Disk::default();
    disk.set("facedown:game:1", "v1 cut sho").unwrap();
    disk.set("facedown:game:2", "v9 later #00000000").unwrap();
    for expected in [&[Fault::Newer, Fault::Damaged][..], &[Fault::Newer]] {
        let mut tab = Tab::new(&disk);
        count(&mut tab);
        let expected = expected.iter().copied().map(Notice::Unreadable);
        assert_eq!(tab.table.store.notices.take(), Vec::from_iter(expected));
        tab.table.store.set_damage_aside();
        assert!(disk.values().values().any(|value| value == "v1 cut sho"));
    }
}

#[test]
fn a_commit_never_replaces_what_it_does_not_continue() {
    let disk = Disk::default();
    let (mut tab, mut elsewhere) = (Tab::on(&disk, X), Tab::on(&Disk::default(), X));
    tab.guess(201);
    elsewhere.guess(160);
    let before = disk.values();
    let other = elsewhere.table.store.game(&tab.shown().id).unwrap();
    assert_eq!(tab.table.store.save(&other), Saved::Conflict);
    assert_eq!(disk.values(), before);
}

#[test]
fn the_game_on_the_screen_outlasts_the_sites_data_but_not_an_erase() {
    for address in [X, "#/crossout/arrows", "#/crossout/daily"] {
        let disk = Disk::default();
        let mut tab = Tab::on(&disk, address);
        tab.guess(100);
        // Ordinary work removes keys too.
        tab.table.hear_of_removal();
        disk.0.borrow_mut().values.clear();
        tab.guess(101);
        assert_eq!(guesses(&mut Tab::on(&disk, address)), [100, 101]);

        Tab::new(&disk).table.store.erase();
        tab.hear_of_erasing();
        assert!(guesses(&mut tab).is_empty());
    }
}

#[test]
fn a_clock_that_was_wrong_gives_its_time_to_no_later_game() {
    for address in [X, "#/crossout/arrows"] {
        let mut tab = Tab::new(&Disk::default());
        tab.now.millis = 2_000_000;
        tab.open(address).unwrap();
        tab.clear_board();
        tab.now.millis = 1000;
        tab.send(Intent::Again);
        let id = tab.shown().id;
        assert_eq!(tab.table.store.game(&id).unwrap().began, tab.now.millis);
    }
}

#[test]
fn a_finished_game_stays_on_a_reload_and_gives_way_on_a_new_visit() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/crossout/arrows");
    tab.clear_board();
    tab.leave_and_return();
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
            .filter(|key| key.starts_with("facedown:game:"))
            .count()
    };
    for (guess, expected) in [("", 1), ("200", 2)] {
        tab.send(Crossout::Guess(guess.into()));
        tab.send(Intent::SetUp);
        tab.send(Crossout::Start(String::new()));
        // A game that was begun gives way only once the player agrees.
        assert_eq!(games(), 1);
        tab.send(Intent::Replace(Box::new(
            Crossout::Start(String::new()).into(),
        )));
        assert_eq!(games(), expected);
    }
}
