//! A teacher's lessons: planning and dealing them.

use facedown::play::teach::{BoardError, Handle, Page, PlanError, shelf};
use facedown::play::{ReadyMade, Route};
use facedown::record::{Activity, BoardPlan, Entry, Guessing, HandIn, Lesson, Pause, Plan};
use facedown::rules::place_match::{Deck, DeckError, Turning};
use facedown::rules::{Continent, Country, Dice};
use facedown::text::{self};

use crate::{Disk, Tab};

use crate::teaching::{board, lesson, plan, teacher};

#[test]
fn every_plan_that_the_editor_offers_is_dealt_as_asked() {
    let mut dice = Dice::seeded(2);
    for activity in Activity::all() {
        for continent in [None].into_iter().chain(Continent::all().map(Some)) {
            let mut wanted = BoardPlan {
                continent,
                mystery: dice.below(2) == 0,
                turning: Turning::Together,
                pause: Pause::new(7).unwrap(),
                coach: true,
                guessing: Guessing::Typing,
                ..board(activity, 3, "")
            };
            for side in wanted.sides() {
                (wanted.side, wanted.chosen) = (side, Vec::new());
                for _ in 0..dice.below(wanted.room() + 1) {
                    let offered = wanted.candidates();
                    wanted.chosen.push(offered[dice.below(offered.len())]);
                }
                let draft = Entry::Draft(plan(vec![wanted.clone()]));
                assert_eq!(Entry::read(&draft.write()), Ok(draft));

                let lesson = plan(vec![wanted.clone()]).deal(&mut dice).unwrap();
                let dealt = &Plan::of(&Lesson::read(&lesson.write()).unwrap()).boards[0];
                assert_eq!(
                    (dealt.activity, dealt.side, dealt.coach),
                    (activity, side, true)
                );
                assert_eq!(dealt.chosen.len(), wanted.room());
                assert!(wanted.chosen.iter().all(|one| dealt.chosen.contains(one)));
                assert_eq!(dealt.check(), Ok(()));
                if wanted.room() > 0 {
                    assert_eq!((dealt.turning, dealt.pause), (wanted.turning, wanted.pause));
                    assert!(continent.is_none() || dealt.continent == continent);
                }
                assert!(activity != Activity::Letters || dealt.mystery == wanted.mystery);
                assert!(activity != Activity::Arrows || dealt.guessing == Guessing::Typing);
            }
        }
    }
}

#[test]
fn no_country_comes_twice_while_its_continent_has_others() {
    let european = BoardPlan {
        continent: Some(Continent::Europe),
        ..board(Activity::Deck(Deck::Names), 4, "")
    };
    let boards = vec![
        european.clone(),
        european,
        board(Activity::Letters, 3, "FR"),
    ];
    for seed in 0..20 {
        let lesson = plan(boards.clone()).deal(&mut Dice::seeded(seed)).unwrap();
        let dealt = Plan::of(&lesson)
            .boards
            .into_iter()
            .flat_map(|one| one.chosen);
        assert_eq!(
            std::collections::BTreeSet::from_iter(dealt.map(Country::code)).len(),
            17
        );
    }
}

#[test]
fn a_board_that_cannot_be_dealt_is_named_with_its_cause() {
    let refusal = |bad| {
        plan(vec![BoardPlan::default(), bad])
            .deal(&mut Dice::seeded(1))
            .unwrap_err()
    };
    assert_eq!(
        text::teach::plan_error(&refusal(board(Activity::Letters, 3, "FR PE"))),
        "Board 2 cannot be dealt. A board of this size holds only 1 country."
    );
    let alike = refusal(board(Activity::Deck(Deck::Flags), 3, "TD RO"));
    assert!(matches!(
        alike,
        PlanError::Board(1, BoardError::Deck(DeckError::LookAlikes(..)))
    ));
}

#[test]
fn a_draft_is_kept_until_it_is_cleared() {
    let disk = Disk::default();
    let draft = Plan {
        title: " 5ème B = 100% ".into(),
        language: Some("fr".into()),
        ..Plan::of(&lesson())
    };
    shelf::keep_draft(&mut Tab::new(&disk).table.store, draft.clone());
    assert_eq!(shelf::draft(&Tab::new(&disk).table.store), Some(draft));
    shelf::keep_draft(&mut Tab::new(&disk).table.store, Plan::default());
    assert!(disk.values().is_empty());
}

#[test]
fn a_teacher_who_tries_a_lesson_gets_back_to_its_table() {
    let back = |tab: Tab| facedown::play::lesson::cover(&tab.table.store, &lesson()).back;
    let table = Page::Results(lesson().id());
    assert_eq!(back(teacher(&Disk::default())), table.address());
    assert_eq!(back(Tab::new(&Disk::default())), "#/");
}

#[test]
fn the_teachers_addresses_read_back() {
    let (id, work) = (lesson().id(), HandIn::of_games(&lesson(), "7", &[]));
    let keep = Route::Keep(lesson().into());
    assert_eq!(Route::parse(&keep.address()), Ok(keep));
    for page in [
        Page::Lessons,
        Page::Editor,
        Page::Results(id),
        Page::Code(id),
        Page::Pupil(id, Handle::of(&work)),
    ] {
        assert_eq!(Route::parse(&page.address()), Ok(Route::Teach(page)));
    }
    assert!(Route::parse("#/teach/nowhere").is_err());
}

#[test]
fn a_ready_made_lesson_is_known_by_its_boards_and_not_by_its_title() {
    let mut dice = Dice::seeded(5);
    let tasks = ReadyMade::Halving.tasks(&mut dice);
    assert!(tasks.iter().all(|task| task.guessing == Guessing::Typing));
    let halving = Lesson::new(lesson().title(), None, tasks, &mut dice).unwrap();
    assert!(ReadyMade::Halving.describes(&halving));
    assert!(!ReadyMade::Halving.describes(&lesson()));
}
