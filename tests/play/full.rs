//! Storage that is full, and then has room again.

use facedown::play::Storage;
use facedown::play::transfer::{Import, export};
use facedown::record::Theme;
use facedown::text;

use crate::days::play_on;
use crate::saves::guesses;
use crate::statistics::count;
use crate::{Crossout, Disk, Intent, P, Tab, X};

const DAILY: &str = "#/crossout/daily";
const ARROWS: &str = "#/crossout/arrows";

#[test]
fn a_move_held_in_memory_never_replaces_a_game_won_in_another_tab() {
    let disk = Disk::default();
    let mut one = Tab::on(&disk, DAILY);
    disk.leave_room(Some(0));
    one.guess(190);
    one.open(P).unwrap();
    disk.leave_room(None);
    Tab::on(&disk, DAILY).clear_board();
    one.pick(&[7]);

    assert!(Tab::on(&disk, DAILY).crossout().label.is_over);
    assert!(one.notices().contains("another tab"));
    assert!(export(&mut Tab::new(&disk).table.store).contains("%20190%20"));
}

#[test]
fn a_newer_versions_settings_survive_a_change_of_theme() {
    let newer = format!("v9 settings {} #00000000", "x".repeat(300));
    for refuses_all in [false, true] {
        let mut disk = Disk::default();
        disk.set("facedown:settings", &newer).unwrap();
        disk.leave_room(Some(0));
        disk.0.borrow_mut().is_full = refuses_all;
        let mut tab = Tab::new(&disk);
        let store = &mut tab.table.store;
        store.change_settings(|settings| settings.theme = Theme::Dark);
        assert_eq!(store.settings().theme, Theme::Dark);
        assert!(export(store).contains(&"x".repeat(300)));
        assert!(disk.values().values().any(|value| *value == newer));

        disk.leave_room(None);
        disk.0.borrow_mut().is_full = false;
        tab.catch_up();
        assert_eq!(Tab::new(&disk).table.store.settings().theme, Theme::Dark);
        assert!(disk.values().values().any(|value| *value == newer));
    }
}

#[test]
fn opening_another_board_stores_what_was_waiting_for_room() {
    let disk = Disk::default();
    disk.leave_room(Some(0));
    let mut tab = Tab::on(&disk, X);
    tab.guess(201);
    disk.leave_room(None);
    tab.open(ARROWS).unwrap();
    assert_eq!(guesses(&mut Tab::on(&disk, X)), [201]);
}

#[test]
fn a_mode_never_resumes_a_game_that_did_not_fit() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, ARROWS);
    tab.guess(200);
    disk.leave_room(Some(30));
    tab.send(Intent::SetUp);
    tab.send(Crossout::Start(String::new()));
    assert_eq!(guesses(&mut Tab::on(&disk, ARROWS)), [200]);
}

#[test]
fn what_was_erased_does_not_come_back_from_another_tabs_memory() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    tab.guess(201);
    disk.leave_room(Some(0));
    tab.guess(160);
    tab.open("#/").unwrap();
    Tab::new(&disk).table.store.erase();
    tab.hear_of_erasing();
    assert!(disk.values().is_empty());
}

#[test]
fn the_player_is_told_each_time_that_storage_fills() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    for number in [160, 170] {
        disk.leave_room(Some(0));
        tab.guess(number);
        assert!(tab.notices().starts_with("Storage is full"));
        disk.leave_room(None);
        tab.guess(number + 1);
    }
}

fn five_dailies() -> String {
    let mut phone = Tab::new(&Disk::default());
    for day in 1..=5 {
        play_on(&mut phone, &format!("2026-03-0{day}"));
    }
    export(&mut phone.table.store)
}

#[test]
fn an_import_says_beforehand_how_much_will_fit_and_takes_the_newest() {
    let disk = Disk::default();
    disk.leave_room(Some(750));
    let store = &mut Tab::new(&disk).table.store;
    let import = Import::check(five_dailies().as_bytes(), store).unwrap();
    let question = text::data::import_question(import.summary);
    assert!(question.contains("It will add 2 games."), "{question}");
    assert!(question.contains("3 games will not fit"), "{question}");
    assert_eq!(import.merge(store), import.summary);
    let stored = count(&mut Tab::new(&disk)).games;
    let stored = Vec::from_iter(stored.iter().map(ToString::to_string));
    assert_eq!(stored, ["crossout-2026-03-05", "crossout-2026-03-04"]);
}

#[test]
fn an_import_into_full_storage_is_refused_though_the_notice_was_dismissed() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    disk.leave_room(Some(0));
    tab.guess(201);
    tab.notices();
    let unfit = Import::check(five_dailies().as_bytes(), &mut tab.table.store).unwrap_err();
    assert_eq!(
        text::data::import_error(unfit),
        "Storage is full, so that file’s games will not fit. Keep the file, or import it in another browser. Nothing was changed."
    );
}

#[test]
fn an_import_reports_what_it_stored_and_not_what_it_expected() {
    let disk = Disk::default();
    let store = &mut Tab::new(&disk).table.store;
    let import = Import::check(five_dailies().as_bytes(), store).unwrap();
    assert!(disk.values().is_empty());
    disk.leave_room(Some(750));
    assert_eq!(
        text::data::imported(import.merge(store)),
        "The file is imported only in part, with 2 games added. 3 games did not fit, so keep the file."
    );
    assert_eq!(count(&mut Tab::new(&disk)).games.len(), 2);
}

#[test]
fn a_daily_begun_on_its_day_stays_so_when_held_moves_continue_it() {
    let disk = Disk::default();
    let address = "#/crossout/daily/2026-03-28";
    let (mut on_time, mut late) = (Tab::on(&disk, address), Tab::on(&disk, address));
    late.now.day = crate::day("2026-03-29");
    disk.leave_room(Some(0));
    on_time.guess(190);
    late.guess(190);
    late.guess(191);
    disk.leave_room(None);
    on_time.catch_up();
    late.catch_up();
    let mut next = Tab::on(&disk, address);
    assert_eq!(guesses(&mut next), [190, 191]);
    assert_eq!(next.crossout().label.day, on_time.now.day);
}
