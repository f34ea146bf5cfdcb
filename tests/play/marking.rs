//! The table of marks, and its file for a spreadsheet.

use facedown::analysis::place_match::Review;
use facedown::play::lesson;
use facedown::play::result::{Finished, GameResult, Score};
use facedown::play::teach::{Column, Done, Mark, MarkSheet, Marker, Row, shelf};
use facedown::record::{Activity, Game, HandIn, Lesson};
use facedown::rules::crossout::Outcome;
use facedown::rules::place_match::{self, Face, Move, Player};
use facedown::rules::{Dice, Place, crossout};
use facedown::text::teach::{csv, marks};

use crate::class::hand_in;
use crate::teaching::{board, countries, lesson, link, paste, plan, teacher};
use crate::{Disk, Tab, day};

/// The sheet, and the steps that it took.
fn mark(marker: &mut Marker, tab: &mut Tab) -> (MarkSheet, usize) {
    marker.begin(&tab.table.store);
    (1..)
        .find_map(|steps| Some((marker.step()?, steps)))
        .unwrap()
}

fn sheet_of(class: &[HandIn]) -> MarkSheet {
    sheet_for(&lesson(), class)
}

fn sheet_for(lesson: &Lesson, class: &[HandIn]) -> MarkSheet {
    let mut tab = Tab::new(&Disk::default());
    shelf::keep(&mut tab.table.store, lesson, tab.now);
    paste(&mut tab, &Vec::from_iter(class.iter().map(link)).join("\n"));
    mark(&mut Marker::new(lesson), &mut tab).0
}

/// A pupil who passes over Peru's pair `slips` times, asks for `clues`, and names the mystery or not.
fn pupil(name: &str, slips: usize, clues: usize, is_named: bool) -> HandIn {
    let games = [0, 1, 2].map(|number| lesson().boards()[number].game.clone());
    let [
        Game::Match(mut flags),
        Game::Match(mut mystery),
        Game::Crossout(mut arrows),
    ] = games
    else {
        unreachable!()
    };
    let deal = flags.board().deal().clone();
    let pairs = Vec::from_iter(
        countries("PE FR JP KE")
            .into_iter()
            .map(|one| deal.positions(one).unwrap()),
    );
    let misses = (0..slips).flat_map(|slip| [pairs[0][slip % 2], pairs[1][0]]);
    for at in misses.chain(pairs.concat()) {
        _ = flags.play(place_match::Action::Move(Move::Continue));
        flags
            .play(place_match::Action::Move(Move::Pick(at)))
            .unwrap();
    }
    let faces = mystery.board().deal().faces().to_vec();
    for letter in mystery.board().deal().letters() {
        for at in (0..faces.len()).filter(|at| faces[*at] == Face::Letter(letter)) {
            mystery
                .play(place_match::Action::Move(Move::Pick(at)))
                .unwrap();
        }
    }
    (0..clues).for_each(|_| mystery.open_clue().unwrap());
    match is_named {
        true => mystery.answer(&Place::parse("Slovenia").unwrap()).unwrap(),
        false => mystery.tell().unwrap(),
    }
    arrows
        .play(crossout::Action::Move(crossout::Move::Guess(200)))
        .unwrap();
    let games = [
        Game::Match(flags),
        Game::Match(mystery),
        Game::Crossout(arrows),
    ];
    HandIn::of_games(&lesson(), name, &games)
}

fn three_pupils() -> MarkSheet {
    sheet_of(&[
        pupil("A", 5, 0, false),
        pupil("B", 0, 2, true),
        pupil("C", 1, 0, false),
        HandIn::of_games(&lesson(), "D", &[]),
    ])
}

#[test]
fn each_mark_is_what_the_pupils_own_ending_said() {
    let class = Vec::from_iter((0..8).map(|seed| hand_in(&lesson(), &seed.to_string(), seed)));
    let sheet = sheet_of(&class);
    assert_eq!(sheet.rows.len(), class.len());
    let mut marks = sheet.rows.iter().flat_map(Row::finished);
    assert!(marks.any(|done| !done.missed.is_empty()));
    for (row, work) in sheet
        .sorted(Column::Name, false, str::cmp)
        .iter()
        .zip(class)
    {
        for (mark, record) in row.marks.iter().zip(work.replay(&lesson()).unwrap()) {
            let (done, result) = (mark.scored().unwrap(), GameResult::of(&record).unwrap());
            assert_eq!(
                (done.score, &done.findings),
                (result.score, &result.findings)
            );
            if let Finished::Match(board) = result.last_board()
                && result.findings.is_empty()
            {
                let review = Review::of(board, Player::One).unwrap();
                let mut missed = review.missed.iter().filter_map(|one| one.face.country());
                assert!(done.missed.iter().all(|one| missed.any(|it| it == *one)));
                assert_eq!(done.went_well, review.turns as f64 <= 1.25 * review.par);
            }
        }
    }
}

#[test]
fn the_table_says_how_each_board_went_and_sorts_with_blanks_last() {
    let sheet = three_pupils();
    let rows = sheet.sorted(Column::Name, false, str::cmp);
    let cells = rows
        .iter()
        .map(|row| Vec::from_iter(row.marks.iter().map(marks::cell)).join("|"));
    assert_eq!(
        Vec::from_iter(cells),
        ["9 turns|✗|…", "4 turns|✓ 2 clues|…", "5 turns|✗|…", "||"]
    );
    assert_eq!(
        Vec::from_iter(rows[0].marks.iter().map(marks::in_full)),
        [
            "9 turns · well over par",
            "3 turns · country not named",
            "Not finished"
        ]
    );
    let order = |column, is_reversed| {
        let rows = sheet.sorted(column, is_reversed, str::cmp);
        String::from_iter(rows.iter().map(|row| row.name.as_str()))
    };
    assert_eq!(order(Column::Name, true), "DCBA");
    assert_eq!(order(Column::Board(0), false), "BCAD");
    assert_eq!(order(Column::Board(0), true), "ACBD");
    assert_eq!(order(Column::Board(1), false), "BACD");
    assert_eq!(order(Column::Finished, false), "BCAD");
    assert_eq!(order(Column::Finished, true), "DACB");
}

#[test]
fn the_hardest_are_those_that_troubled_most_pupils() {
    let sheet = three_pupils();
    assert_eq!(
        Vec::from_iter(
            sheet
                .hardest_countries()
                .into_iter()
                .map(marks::hard_country)
        ),
        [
            "Slovenia: 2 of 3 could not name it",
            "Peru: 1 of 3 missed its pair"
        ]
    );
    assert_eq!(
        hardest_boards(&sheet),
        ["Board 1 (Flags): 1 of 3 was well over par"]
    );
}

fn hardest_boards(sheet: &MarkSheet) -> Vec<String> {
    let hardest = sheet.hardest_boards().into_iter();
    Vec::from_iter(hardest.map(|hard| marks::hard_board(hard, &sheet.boards)))
}

#[test]
fn the_hardest_crossout_is_the_one_not_cleared_or_else_the_one_with_fewest_points() {
    let mark = |points: i32| {
        let end = Some(if points < 0 {
            Outcome::Lost
        } else {
            Outcome::Won
        });
        let mut done = sheet_of(&[hand_in(&lesson(), "A", 1)]).rows[0].marks[2]
            .scored()
            .unwrap()
            .clone();
        if let Score::Points {
            points: its,
            end: ending,
            ..
        } = &mut done.score
        {
            (*its, *ending) = (points, end);
        }
        Mark::Done(Done {
            went_well: points >= 0,
            ..done
        })
    };
    for (class, expected) in [
        (
            [[90, 60], [80, 75]],
            "Board 2 (Arrows): the fewest points, 68 on average",
        ),
        (
            [[-5, 10], [110, 10]],
            "Board 1 (Arrows): 1 of 2 did not clear it",
        ),
        ([[90, 80], [80, 90]], ""),
    ] {
        let mut sheet = sheet_of(&[pupil("A", 0, 0, true), pupil("B", 0, 0, true)]);
        sheet.boards = vec![sheet.boards[2].clone(); 2];
        for (row, points) in sheet.rows.iter_mut().zip(class) {
            row.marks = points.map(mark).into();
        }
        assert_eq!(hardest_boards(&sheet).concat(), expected);
    }
}

#[test]
fn a_board_that_one_pupil_reached_is_not_listed_and_its_country_comes_last() {
    let mut sheet = sheet_of(&[
        pupil("A", 5, 0, false),
        pupil("B", 5, 0, true),
        pupil("C", 0, 0, true),
        pupil("D", 0, 0, true),
    ]);
    for row in sheet.rows.iter_mut().filter(|row| row.name != "A") {
        row.marks[1] = Mark::NotBegun;
    }
    let hardest = sheet.hardest_countries();
    assert_eq!((hardest[0].pupils, hardest[0].of), (2, 4));
    assert_eq!(
        marks::hard_country(*hardest.last().unwrap()),
        "Slovenia: 1 of 1 could not name it"
    );
    assert_eq!(sheet.hardest_boards().len(), 1);
    for row in sheet.rows.iter_mut().filter(|row| row.name != "A") {
        row.marks[0] = Mark::NotBegun;
    }
    assert_eq!(sheet.hardest_boards(), []);
}

#[test]
fn a_review_says_which_of_several_mysteries_were_named() {
    let sheet = sheet_of(&[pupil("A", 0, 2, true)]);
    let named = sheet.rows[0].marks[1].scored().unwrap().findings[0];
    let mut told = named;
    (told.country, told.is_named) = (countries("PE")[0], false);
    assert!(marks::mysteries(&[named]).is_empty());
    assert_eq!(
        marks::mysteries(&[named, told]),
        ["Slovenia · named with 2 clues", "Peru · country not named"]
    );
}

#[test]
fn only_two_different_hand_ins_under_one_name_are_marked() {
    let sheet = sheet_of(&[
        pupil("a", 0, 0, true),
        pupil("A", 1, 0, true),
        pupil("B", 0, 0, true),
    ]);
    assert_eq!(sheet.rows.len(), 3);
    assert!(
        sheet
            .rows
            .iter()
            .all(|row| row.has_namesake == (row.name != "B"))
    );
}

#[test]
fn what_is_marked_is_not_marked_again() {
    let (mut tab, mut marker) = (teacher(&Disk::default()), Marker::new(&lesson()));
    paste(&mut tab, &link(&pupil("A", 0, 0, true)));
    let (sheet, steps) = mark(&mut marker, &mut tab);
    assert!(steps > 1);
    assert_eq!(mark(&mut marker, &mut tab), (sheet, 1));
}

#[test]
fn the_file_has_its_regions_separator_and_a_name_stays_text() {
    let names = [
        ("=1+1", "\"'=1+1\""),
        ("-2", "\"'-2\""),
        ("@x", "\"'@x\""),
        ("007", "\"'007\""),
        ("3/4", "\"'3/4\""),
        ("1e5", "\"'1e5\""),
        ("Jan 2", "\"'Jan 2\""),
        ("2 août", "\"'2 août\""),
        ("3 pm", "\"'3 pm\""),
        ("Jan", "\"Jan\""),
        ("Maria 2", "\"Maria 2\""),
        ("5 A", "\"5 A\""),
        ("12", "12"),
        ("Zoë \"Z\", 李;", "\"Zoë \"\"Z\"\", 李;\""),
    ];
    for (name, field) in names {
        let sheet = sheet_of(&[pupil(name, 0, 2, true)]);
        for (has_decimal_comma, separator) in [(false, ","), (true, ";")] {
            let bytes = csv::file(&sheet.boards, &[&sheet.rows[0]], has_decimal_comma);
            let expected = format!(
                "\u{feff}\"Pupil\"|\"Note\"|\"Finished\"|\"1. Flags: turns\"|\
                 \"2. Mystery: turns\"|\"2. Mystery: countries named\"|\"2. Mystery: clues\"|\
                 \"3. Arrows: points\"|\"3. Arrows: cleared\"\r\n\
                 {field}|\"\"|2|4|3|1|2|\"\"|\"\"\r\n"
            );
            assert_eq!(
                String::from_utf8(bytes).unwrap(),
                expected.replace('|', separator)
            );
        }
    }
    assert_eq!(
        csv::file_name("5/B: Été?", day("2026-03-28")),
        "5-B-Été-2026-03-28.csv"
    );
}

#[test]
fn a_mystery_that_is_not_yet_named_is_not_finished() {
    let finished = |sheet: MarkSheet| sheet.rows[0].finished().count();
    let games = |steps| crate::class::games(&lesson(), steps, &mut Dice::seeded(1));
    let awaits_name = |games: &Vec<Game>| games[1].place_match().unwrap().awaits_name();
    let unnamed = (0..).map(games).find(awaits_name).unwrap();
    assert_eq!(
        finished(sheet_of(&[HandIn::of_games(&lesson(), "A", &unnamed)])),
        1
    );
    assert_eq!(finished(sheet_of(&[pupil("A", 0, 0, true)])), 2);
}

#[test]
fn a_board_that_was_left_is_not_finished_and_its_points_are_no_score() {
    let plan = plan(vec![board(Activity::Classic, 3, "")]);
    let lesson = plan.deal(&mut Dice::seeded(1)).unwrap();
    let Game::Crossout(mut left) = lesson.boards()[0].game.clone() else {
        unreachable!()
    };
    left.play(crossout::Action::Move(crossout::Move::Leave))
        .unwrap();
    let class = [
        HandIn::of_games(&lesson, "A", &[Game::Crossout(left)]),
        hand_in(&lesson, "B", 1),
    ];
    let sheet = sheet_for(&lesson, &class);
    for column in [Column::Board(0), Column::Finished] {
        assert_eq!(sheet.sorted(column, false, str::cmp)[0].name, "B");
    }
    let row = sheet.sorted(Column::Name, false, str::cmp)[0];
    let mut tab = Tab::new(&Disk::default());
    let first = lesson::join(&mut tab.table.store, &lesson, "A", tab.now).unwrap();
    tab.open(&first).unwrap();
    tab.send(facedown::play::crossout::Intent::Exit);
    let own = &lesson::cover(&tab.table.store, &lesson).pupils[0];
    assert_eq!((own.finished, own.next, row.finished().count()), (0, 1, 0));
    assert!(marks::cell(&row.marks[0]).contains("100"));
    let file = String::from_utf8(csv::file(&sheet.boards, &[row], false)).unwrap();
    assert_eq!(file.lines().last(), Some(r#""A","",0,"",0"#));
}

#[test]
fn a_mystery_that_was_settled_counts_though_time_was_called_during_the_next() {
    let plan = plan(vec![board(Activity::Letters, 4, "PE JP")]);
    let lesson = plan.deal(&mut Dice::seeded(1)).unwrap();
    let games = |steps| crate::class::games(&lesson, steps, &mut Dice::seeded(1)).remove(0);
    let awaits_name = |game: &Game| game.place_match().unwrap().awaits_name();
    let Some(Game::Match(mut game)) = (0..).map(games).find(awaits_name) else {
        unreachable!()
    };
    game.tell().unwrap();
    let sheet = sheet_for(
        &lesson,
        &[HandIn::of_games(&lesson, "A", &[Game::Match(game)])],
    );
    let [hard] = sheet.hardest_countries()[..] else {
        panic!("{:?}", sheet.hardest_countries());
    };
    assert!(marks::hard_country(hard).ends_with("1 of 1 could not name it"));
}
