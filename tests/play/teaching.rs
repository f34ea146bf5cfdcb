//! Keeping a teacher's lessons and their hand-ins.

use facedown::play::Route;
use facedown::play::teach::{
    Cause, Handle, Intake, MOST_PUPILS, PASTE_LIMIT, Receipt, Taken, shelf,
};
use facedown::play::transfer::{Job, export};
use facedown::record::{Activity, BoardPlan, HandIn, Lesson, Plan};
use facedown::rules::place_match::Deck;
use facedown::rules::{Country, Dice};
use facedown::text::{self, teach::receipt};

use crate::class::games;
use crate::transfer::import;
use crate::{Disk, Tab};

pub fn countries(codes: &str) -> Vec<Country> {
    codes.split(' ').filter_map(Country::from_code).collect()
}

pub fn board(activity: Activity, side: usize, codes: &str) -> BoardPlan {
    BoardPlan {
        activity,
        side,
        chosen: countries(codes),
        ..BoardPlan::default()
    }
}

pub fn plan(boards: Vec<BoardPlan>) -> Plan {
    Plan {
        title: "Year 5".into(),
        language: None,
        boards,
    }
}

/// A deck, a mystery and a board of Arrows.
pub fn lesson() -> Lesson {
    let boards = vec![
        board(Activity::Deck(Deck::Flags), 3, "FR JP KE PE"),
        board(Activity::Letters, 3, "SI"),
        board(Activity::Arrows, 3, ""),
    ];
    plan(boards).deal(&mut Dice::seeded(1)).unwrap()
}

pub fn teacher(disk: &Disk) -> Tab {
    let mut tab = Tab::new(disk);
    shelf::keep(&mut tab.table.store, &lesson(), tab.now);
    tab
}

pub fn link(hand_in: &HandIn) -> String {
    let address = Route::HandIn(hand_in.clone().into()).address();
    format!("https://school.example/facedown/{address}")
}

/// The link of a simulated pupil's first steps.
pub fn begun(name: &str, seed: u64, steps: usize) -> String {
    let games = games(&lesson(), steps, &mut Dice::seeded(seed));
    link(&HandIn::of_games(&lesson(), name, &games))
}

pub fn paste(tab: &mut Tab, text: &str) -> Receipt {
    let mut intake = Intake::new(text, tab.now).unwrap();
    intake.finish(&mut tab.table.store)
}

pub fn class(tab: &mut Tab) -> Vec<HandIn> {
    let stored = shelf::hand_ins(&tab.table.store, lesson().id());
    stored.iter().cloned().collect()
}

fn stored_results(disk: &Disk) -> usize {
    let keys = disk.values().into_keys();
    keys.filter(|key| key.starts_with("facedown2:result:"))
        .count()
}

#[test]
fn a_lessons_link_brings_it_to_a_device_that_lacks_it() {
    let mut tab = Tab::new(&Disk::default());
    let work = begun("1", 1, 30);
    assert_eq!(paste(&mut tab, &work).unread[0].cause, Cause::NoLesson);
    let text = format!("{work}\n{}", Route::Lesson(lesson().into(), None).address());
    let receipt = paste(&mut tab, &text);
    assert_eq!((receipt.new_lessons, class(&mut tab).len()), (1, 1));
    assert_eq!(paste(&mut tab, &text).new_lessons, 0);
}

#[test]
fn the_same_counts_once_a_further_one_replaces_it_and_a_different_one_is_kept_too() {
    let disk = Disk::default();
    let mut tab = teacher(&disk);
    for (text, fate, kept) in [
        (begun("Zoë", 1, 10), Taken::New, 1),
        (begun("zoë ", 1, 10), Taken::Known, 1),
        (begun("Zoë", 1, 40), Taken::Further, 1),
        (begun("Zoë", 1, 10), Taken::Known, 1),
        (begun("Zoë", 2, 40), Taken::Namesake, 2),
        (begun("7", 1, 40), Taken::New, 3),
    ] {
        assert_eq!(paste(&mut tab, &text).taken[0].1, fate);
        assert_eq!((class(&mut tab).len(), stored_results(&disk)), (kept, kept));
    }
}

#[test]
fn two_tabs_that_add_at_once_lose_nothing_and_count_nothing_twice() {
    let disk = Disk::default();
    let (mut one, mut other) = (teacher(&disk), Tab::new(&disk));
    disk.at_once(
        || paste(&mut one, &[begun("1", 1, 10), begun("2", 2, 10)].join(" ")),
        || {
            paste(
                &mut other,
                &[begun("1", 1, 40), begun("3", 3, 10)].join(" "),
            )
        },
    );
    let links = Vec::from_iter(class(&mut one).iter().map(link));
    assert_eq!(links.len(), 3);
    assert!(links.contains(&begun("1", 1, 40)));

    let further = class(&mut one)
        .into_iter()
        .find(|work| work.name() == "1")
        .unwrap();
    shelf::delete_hand_in(&mut one.table.store, lesson().id(), Handle::of(&further));
    assert_eq!(class(&mut other).len(), 2);
}

#[test]
fn a_reviews_address_outlasts_a_namesake_and_follows_the_next_hand_in() {
    for (next, expected) in [(begun("Zoë", 2, 40), 10), (begun("Zoë", 1, 40), 40)] {
        let mut tab = teacher(&Disk::default());
        paste(&mut tab, &begun("Zoë", 1, 10));
        let first = class(&mut tab).remove(0);
        let handle = Handle::of(&first);
        paste(&mut tab, &next);
        let found = shelf::hand_in(&tab.table.store, lesson().id(), handle);
        assert_eq!(link(&found.unwrap()), begun("Zoë", 1, expected));
    }
}

#[test]
fn full_storage_is_told_and_loses_neither_the_old_hand_in_nor_the_new() {
    let disk = Disk::default();
    let mut tab = teacher(&disk);
    paste(&mut tab, &begun("1", 1, 10));
    disk.leave_room(Some(0));
    let before = disk.values();
    let receipt = paste(&mut tab, &begun("1", 1, 40));
    assert!(receipt::summary(&receipt).contains("Not all of it could be saved"));
    assert_eq!(disk.values(), before);
    assert!(export(&mut tab.table.store).contains(&class(&mut tab)[0].write()));

    disk.leave_room(None);
    tab.catch_up();
    let kept = Vec::from_iter(class(&mut Tab::new(&disk)).iter().map(link));
    assert_eq!(kept, [begun("1", 1, 40)]);
}

#[test]
fn lessons_and_results_travel_in_an_export_and_results_are_deleted_alone() {
    let (disk, elsewhere) = (Disk::default(), Disk::default());
    let mut tab = teacher(&disk);
    let lesson_alone = disk.values();
    paste(&mut tab, &[begun("1", 1, 10), begun("2", 2, 10)].join("\n"));
    let file = export(&mut tab.table.store);
    let mut other = Tab::new(&elsewhere);
    assert_eq!(
        text::data::import_question(import(&mut other, &file)),
        "It will add no new games. It will add 1 lesson. It will add 2 hand-ins."
    );
    assert_eq!(import(&mut other, &file), Default::default());
    assert_eq!(elsewhere.values(), disk.values());

    let small = Disk::default();
    small.leave_room(Some(disk.0.borrow().used() - 10));
    let summary = import(&mut Tab::new(&small), &file);
    assert_eq!(
        (summary.lessons, summary.results, summary.teaching_left_out),
        (1, 1, 1)
    );

    shelf::delete_results(&mut tab.table.store, lesson().id());
    assert_eq!(disk.values(), lesson_alone);
    shelf::delete_lesson(&mut other.table.store, lesson().id());
    assert!(elsewhere.values().is_empty());
}

#[test]
fn the_limits_are_held_and_a_full_class_may_still_hand_in_more_moves() {
    let (mut tab, lesson) = (teacher(&Disk::default()), lesson());
    assert!(Intake::new(&" ".repeat(PASTE_LIMIT + 1), tab.now).is_none());
    let unplayed = |number: usize| link(&HandIn::of_games(&lesson, &number.to_string(), &[]));
    let mut text = Vec::from_iter((0..=MOST_PUPILS).map(unplayed)).join("\n");
    text += &" ".repeat(PASTE_LIMIT - text.len());
    let receipt = paste(&mut tab, &text);
    assert_eq!(
        (receipt.count(Taken::New), receipt.unread.len()),
        (MOST_PUPILS, 1)
    );
    assert_eq!(receipt.unread[0].cause, Cause::ClassFull);
    assert_eq!(paste(&mut tab, &begun("0", 1, 4)).count(Taken::Further), 1);
}

#[test]
fn lessons_with_one_title_are_numbered_from_the_oldest() {
    let mut tab = teacher(&Disk::default());
    for title in ["Year 6", "Year 5"] {
        let plan = Plan {
            title: title.into(),
            ..plan(vec![board(Activity::Arrows, 3, "")])
        };
        tab.now.millis += 1;
        shelf::keep(
            &mut tab.table.store,
            &plan.deal(&mut Dice::seeded(2)).unwrap(),
            tab.now,
        );
    }
    let listed = shelf::listed(&tab.table.store);
    assert_eq!(
        Vec::from_iter(listed.iter().map(|one| one.number)),
        [Some(2), None, Some(1)]
    );
}
