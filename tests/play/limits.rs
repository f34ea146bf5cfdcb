//! Saves too long to show, and games that would grow into one.

use facedown::play::Storage;
use facedown::play::transfer::Import;
use facedown::record::{export, seal};
use facedown::text;

use crate::{Disk, P, Tab};

/// The key and the line of the set board's save, with these names and this many missed turns.
fn save(names: &str, misses: usize) -> (String, String) {
    let disk = Disk::default();
    Tab::on(&disk, P).pick(&[2]);
    let (key, line) = disk.values().pop_first().unwrap();
    let (words, _) = line["v1 ".len()..].rsplit_once(" 2 #").unwrap();
    let words = words.replace("names=/", &format!("names={names}"));
    (key, seal(&(words + &" 2 3".repeat(misses))))
}

fn stored((key, line): &(String, String)) -> Disk {
    let mut disk = Disk::default();
    disk.set(key, line).unwrap();
    disk
}

#[test]
fn a_save_beyond_a_limit_is_set_aside_and_refused_in_a_file() {
    for (save, limit) in [
        (save("/", 20_000), "2000 turns"),
        (
            save(&format!("{}/", "a".repeat(10_000)), 1),
            "100 characters",
        ),
        (save("/", 300_000), "1,000,000 characters"),
    ] {
        let disk = stored(&save);
        let mut tab = Tab::on(&disk, P);
        assert_eq!(tab.cards().label.steps, 0);
        assert!(tab.notices().contains(limit));
        assert!(disk.values().values().any(|value| *value == save.1));

        let file = export::write(&[save.1]);
        let refusal = Import::check(file.as_bytes(), &mut tab.table.store).unwrap_err();
        let refusal = text::data::import_error(refusal);
        assert!(
            refusal.contains("Line 2") && refusal.contains(limit),
            "{refusal}"
        );
    }
}

#[test]
fn a_board_in_play_stops_at_the_limit_and_still_opens() {
    let disk = stored(&save("/", 1999));
    let mut tab = Tab::on(&disk, P);
    tab.pick(&[2, 3]);
    assert!(tab.pick(&[2, 3]).contains("2000 turns"));
    let mut next = Tab::on(&disk, P);
    assert_eq!(next.cards().view.turns.len(), 2000);
    assert_eq!(next.cards(), tab.cards());
    assert_eq!(next.notices(), "");
}

#[test]
fn a_name_that_is_typed_too_long_is_cut_and_spoils_no_save() {
    let disk = Disk::default();
    let store = &mut Tab::new(&disk).table.store;
    store.change_settings(|settings| settings.players[0] = "é".repeat(500));
    assert_eq!(
        Tab::new(&disk).table.store.settings().players[0],
        "é".repeat(100)
    );
}
