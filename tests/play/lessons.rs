//! A lesson on a pupil's device.

use facedown::play::lesson::{self, NameError, Work};
use facedown::play::transfer::export;
use facedown::play::{Intent, Replay, Route, pasted};
use facedown::record::{Content, Game, Guessing, HandIn, Lesson, Pause, PupilId, Record, Task};
use facedown::rules::crossout::{Clues, Size};
use facedown::rules::place_match::{Topic, Turning};
use facedown::rules::{Dice, Place};

use crate::transfer::import;
use crate::{Crossout, Disk, Match, Tab};

const REFUSED: &str = "This lesson does not allow that.";

/// Arrows with typed guesses, a mystery with the coach and a long pause, and Classic.
fn three_boards() -> Lesson {
    let crossout = |clues| {
        let size = Size::new(3).unwrap();
        Task::new(Content::Crossout { clues, size })
    };
    let place = Place::parse("Peru").unwrap();
    let mystery = Task::new(Content::Letters {
        topics: vec![Topic {
            place,
            mystery: true,
        }],
        turning: Turning::OneAtATime,
    });
    let tasks = vec![
        Task {
            guessing: Guessing::Typing,
            ..crossout(Clues::Arrows)
        },
        Task {
            coach: true,
            pause: Pause::new(7).unwrap(),
            ..mystery
        },
        crossout(Clues::None),
    ];
    Lesson::new("Mixed", None, tasks, &mut Dice::seeded(1)).unwrap()
}

fn board(name: &str, number: usize) -> String {
    format!(
        "#/lesson/{}/{}/{number}",
        three_boards().write(),
        PupilId::of(name)
    )
}

impl Tab {
    fn join(&mut self, name: &str) -> Result<(), NameError> {
        let address = lesson::join(&mut self.table.store, &three_boards(), name, self.now)?;
        self.open(&address).unwrap();
        Ok(())
    }

    fn joined(disk: &Disk, name: &str) -> Self {
        let mut tab = Self::new(disk);
        tab.join(name).unwrap();
        tab
    }

    fn next_board(&mut self) {
        let next = self.shown().lesson.unwrap().next.unwrap();
        self.open(&next).unwrap();
    }

    fn reach_the_last_board(&mut self) {
        self.clear_board();
        self.next_board();
        self.solve_board();
        self.send(Match::Tell);
        self.next_board();
    }

    fn work(&mut self, name: &str) -> Work {
        lesson::work(&self.table.store, &three_boards(), PupilId::of(name)).unwrap()
    }

    fn handed_in(&mut self, name: &str) -> (HandIn, Vec<Record>) {
        let Ok(Route::HandIn(hand_in)) = Route::parse(&self.work(name).hand_in.whole) else {
            panic!("no hand-in")
        };
        let records = hand_in.replay(&three_boards()).unwrap();
        (*hand_in, records)
    }
}

#[test]
fn a_pupil_plays_the_boards_in_order_and_hands_in_at_any_time() {
    let mut tab = Tab::joined(&Disk::default(), " 李  明 ");
    tab.open(&board("李 明", 2)).unwrap();
    assert_eq!(tab.scene(), None);
    tab.open(&board("李 明", 1)).unwrap();
    tab.guess(100);
    let (early, records) = tab.handed_in("李 明");
    let steps = records.iter().map(|record| record.game.steps());
    assert_eq!(Vec::from_iter(steps), [1, 0, 0]);

    tab.reach_the_last_board();
    let said = tab.clear_board();
    assert!(
        said.starts_with("Hit!") && !said.contains("another"),
        "{said}"
    );
    assert_eq!(tab.shown().lesson.unwrap().next, None);
    let (whole, records) = tab.handed_in("李 明");
    assert!(whole.continues(&early) && whole.name() == "李 明");
    let work = tab.work("李 明");
    assert_eq!((work.pupil.finished, work.results.len()), (3, 3));
    assert_eq!(work.hand_in.to_scan, work.hand_in.whole);
    for (result, record) in work.results.iter().zip(records) {
        assert_eq!(
            tab.table.store.game(&result.label.id).unwrap().game,
            record.game
        );
        assert!(record.game.is_over() && !result.counts() && !result.label.is_practice);
    }
}

#[test]
fn the_lessons_options_overrule_the_devices_and_change_none() {
    let mut tab = Tab::new(&Disk::default());
    tab.change_settings(|settings| settings.coach = true);
    let before = tab.table.store.settings();
    tab.join("Ada").unwrap();
    let scene = tab.crossout();
    assert!(!scene.label.coach && !scene.can_aim() && scene.prompt.is_none());
    assert_eq!(tab.send(Crossout::Hint), REFUSED);
    assert_eq!(tab.send(Intent::Coach(true)), REFUSED);
    tab.clear_board();
    tab.next_board();
    tab.send(Match::Hint);
    let miss = tab.a_miss();
    tab.pick(&miss);
    assert_eq!(tab.cards().wake_after, Some(7000));
    let coached = tab
        .handed_in("Ada")
        .1
        .into_iter()
        .map(|record| record.coached);
    assert_eq!(Vec::from_iter(coached), [false, true, false]);
    assert_eq!(tab.table.store.settings(), before);
}

#[test]
fn only_a_first_attempt_can_be_made() {
    let mut tab = Tab::joined(&Disk::default(), "Ada");
    tab.guess(100);
    let id = tab.shown().id;
    assert!(!Replay::open(&tab.table.store, &id).unwrap().can_resume());
    assert_eq!(tab.send(Intent::Again), REFUSED);
    tab.reach_the_last_board();
    assert_eq!(tab.send(Crossout::Reset), REFUSED);
    tab.send(Crossout::Exit);
    tab.send(Crossout::NextBoard);
    assert!(
        matches!(tab.stored_game(), game @ Game::Crossout(_) if game.is_over() && game.boards() == 1)
    );
    tab.open(&board("Ada", 1)).unwrap();
    assert!(tab.shown().is_over);
    assert_eq!(tab.send(Intent::Again), REFUSED);
}

#[test]
fn pupils_who_share_a_device_each_get_their_own() {
    let disk = Disk::default();
    let mut tab = Tab::joined(&disk, "Éva");
    tab.clear_board();
    assert_eq!(tab.join("éva "), Err(NameError::Taken("Éva".into())));
    assert_eq!(tab.join(" \u{200d}"), Err(NameError::Empty));
    assert_eq!(tab.join(&"x".repeat(41)), Err(NameError::TooLong));
    tab.join("17").unwrap();
    assert_eq!(tab.shown().steps, 0);
    tab.guess(100);

    let mut reloaded = Tab::on(&disk, &board("17", 1));
    assert_eq!(reloaded.shown().steps, 1);
    let pupils = lesson::cover(&reloaded.table.store, &three_boards()).pupils;
    let listed = pupils.into_iter().map(|pupil| (pupil.name, pupil.way_on));
    assert_eq!(
        Vec::from_iter(listed),
        [
            ("Éva".into(), board("Éva", 2)),
            ("17".into(), board("17", 1))
        ]
    );
}

#[test]
fn a_board_opens_only_for_a_pupil_who_has_begun_here() {
    let disk = Disk::default();
    assert_eq!(Tab::on(&disk, &board("Ada", 1)).scene(), None);
    assert!(disk.values().is_empty());

    let mut tab = Tab::joined(&disk, "Ada");
    Tab::new(&disk).table.store.erase();
    tab.hear_of_erasing();
    assert_eq!(tab.scene(), None);
}

#[test]
fn a_pupil_goes_on_from_an_export_on_another_device() {
    let mut tab = Tab::joined(&Disk::default(), "李");
    tab.reach_the_last_board();
    let mut other = Tab::new(&Disk::default());
    import(&mut other, &export(&mut tab.table.store));
    assert_eq!(other.work("李"), tab.work("李"));
    assert_eq!(other.work("李").pupil.way_on, board("李", 3));
}

#[test]
fn two_tabs_play_one_attempt() {
    let disk = Disk::default();
    let mut one = Tab::joined(&disk, "Ada");
    let mut other = Tab::on(&disk, &board("Ada", 1));
    one.guess(100);
    other.guess(299);
    assert_eq!(one.handed_in("Ada").1[0].game.steps(), 2);
}

#[test]
fn a_pupil_whose_storage_is_full_can_still_hand_in() {
    let disk = Disk::default();
    disk.leave_room(Some(0));
    let mut tab = Tab::joined(&disk, "Ada");
    tab.reach_the_last_board();
    assert_eq!(tab.work("Ada").pupil.finished, 2);
    assert_eq!(
        lesson::cover(&tab.table.store, &three_boards())
            .pupils
            .len(),
        1
    );
}

#[test]
fn a_lesson_and_a_hand_in_open_from_their_codes() {
    let work = Tab::joined(&Disk::default(), "Ada").work("Ada");
    let code = work.cover.split('/').nth(2).unwrap();
    let other_device = format!("#/teach/keep/{code}");
    for address in [work.cover, other_device, work.hand_in.whole] {
        let message = format!("Open this: {}.", pasted::code_for(&address));
        assert_eq!(pasted::read(&message).unwrap().address(), address);
    }
}

#[test]
fn a_pupil_can_still_hand_in_every_board_after_the_sites_data_is_cleared() {
    let disk = Disk::default();
    let mut tab = Tab::joined(&disk, "Bo");
    tab.reach_the_last_board();
    disk.0.borrow_mut().values.clear();
    tab.clear_board();
    assert_eq!(tab.work("Bo").results.len(), 3);
}

#[test]
fn the_hand_in_page_outlasts_a_clearing_of_the_sites_data_but_not_an_erase() {
    for is_erased in [false, true] {
        let disk = Disk::default();
        let mut tab = Tab::joined(&disk, "Bo");
        tab.reach_the_last_board();
        tab.open(&Route::Lesson(three_boards().into(), Some(PupilId::of("Bo"))).address())
            .unwrap();
        let before = disk.values();
        disk.0.borrow_mut().values.clear();
        if is_erased {
            tab.table.hear_of_removal();
        }
        tab.catch_up();
        let expected = if is_erased {
            Default::default()
        } else {
            before
        };
        assert_eq!(disk.values(), expected);
    }
}

#[test]
fn a_pupil_is_never_called_by_the_devices_own_name() {
    let mut tab = Tab::joined(&Disk::default(), "7");
    tab.change_settings(|settings| settings.name = facedown::rules::Name::parse("Ada").ok());
    tab.reach_the_last_board();
    assert_eq!(tab.crossout().name, None);
}
