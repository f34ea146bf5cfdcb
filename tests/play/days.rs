use facedown::play::daily::{self, Progress, Streak, StreakCounter};
use facedown::play::{Kind, Problem};
use facedown::record::{Day, Game, Origin};
use facedown::rules::Dice;
use facedown::rules::place_match::{Deal, Face};

use crate::{Disk, Tab, day};

const DAILY: &str = "#/crossout/daily";

pub fn play_on(tab: &mut Tab, date: &str) {
    tab.now.day = day(date);
    tab.open(DAILY).unwrap();
    tab.clear_board();
}

pub fn streak(tab: &mut Tab, date: &str) -> (usize, usize) {
    let mut counter = StreakCounter::new(day(date));
    let Streak { current, best } = std::iter::repeat_with(|| counter.step(&tab.table.store))
        .flatten()
        .next()
        .unwrap();
    (current, best)
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut tab = Tab::new(&Disk::default());
    for date in ["2026-01-01", "2026-02-27", "2026-02-28", "2026-03-01"] {
        play_on(&mut tab, date);
    }
    assert_eq!(streak(&mut tab, "2026-03-01"), (3, 3));
    assert_eq!(streak(&mut tab, "2026-03-02"), (3, 3));
    assert_eq!(streak(&mut tab, "2026-03-03"), (0, 3));
}

#[test]
fn a_board_from_the_calendar_mends_no_streak() {
    let mut tab = Tab::new(&Disk::default());
    play_on(&mut tab, "2026-03-01");
    play_on(&mut tab, "2026-03-03");
    tab.open("#/crossout/daily/2026-03-02").unwrap();
    tab.clear_board();
    assert_eq!(streak(&mut tab, "2026-03-03"), (1, 1));
}

#[test]
fn a_board_counts_for_the_day_it_began_and_survives_a_reload_after_midnight() {
    let mut tab = Tab::on(&Disk::default(), DAILY);
    tab.guess(199);
    tab.now.day = day("2026-03-29");
    tab.leave_and_return();
    assert_eq!(
        tab.crossout().label.origin,
        Origin::Daily(day("2026-03-28"))
    );
    tab.clear_board();
    assert_eq!(streak(&mut tab, "2026-03-29"), (1, 1));
    tab.open(DAILY).unwrap();
    assert_eq!(
        tab.crossout().label.origin,
        Origin::Daily(day("2026-03-29"))
    );
}

#[test]
fn flying_west_loses_and_doubles_nothing() {
    let mut tab = Tab::new(&Disk::default());
    play_on(&mut tab, "2026-03-01");
    play_on(&mut tab, "2026-03-02");
    tab.now.day = day("2026-03-01");
    assert_eq!(streak(&mut tab, "2026-03-01"), (2, 2));
    for address in [DAILY, "#/crossout/daily/2026-03-02"] {
        tab.open(address).unwrap();
        assert!(tab.crossout().label.is_over);
    }
}

#[test]
fn tomorrows_board_joins_no_streak_until_todays_is_played() {
    let mut tab = Tab::new(&Disk::default());
    for date in ["2026-03-01", "2026-03-02", "2026-03-04"] {
        play_on(&mut tab, date);
    }
    assert_eq!(streak(&mut tab, "2026-03-03"), (2, 2));
    play_on(&mut tab, "2026-03-03");
    assert_eq!(streak(&mut tab, "2026-03-03"), (4, 4));
}

#[test]
fn days_without_a_board_are_refused() {
    let mut tab = Tab::new(&Disk::default());
    assert_eq!(
        tab.open("#/match/daily/2025-12-31"),
        Err(Problem::BeforeFirstDay)
    );
    assert_eq!(
        tab.open("#/match/daily/2026-03-29"),
        Err(Problem::FutureDay(Kind::Match, day("2026-03-29")))
    );
}

/// Whether a 3×3 board's row or column is on the first five languages' lists, which are in ROT13.
fn spells_a_word(deal: &Deal) -> bool {
    let sign = |at: usize| match deal.faces()[at] {
        Face::Letter(letter) => char::from(b'A' + (letter.as_char() as u8 - b'A' + 13) % 26),
        _ => '?',
    };
    let lines = (0..3).flat_map(|at| [[3 * at, 3 * at + 1, 3 * at + 2], [at, at + 3, at + 6]]);
    let lines: Vec<_> = lines
        .map(|line| String::from_iter(line.map(sign)))
        .collect();
    let lists = include_str!("../../src/rules/unfit/words.txt")
        .lines()
        .take(5);
    lists
        .flat_map(|list| list.split(' '))
        .any(|word| lines.iter().any(|line| line == word))
}

#[test]
fn a_daily_that_spells_a_word_is_dealt_again_only_after_january_2027() {
    let mut dealt_again = Vec::new();
    let mut kept = 0;
    let mut date = Day::FIRST;
    while date < day("2031-01-01") {
        let Some(Game::Match(game)) = daily::game(Kind::Match, date) else {
            panic!("{date}");
        };
        let deal = game.board().deal();
        let dice = || Dice::seeded(2 * date.number() as u64 + 1);
        let first = Deal::random(deal.topics().into(), &mut dice()).unwrap();
        if date <= day("2027-01-31") {
            assert_eq!(*deal, first, "{date}");
            kept += usize::from(spells_a_word(deal));
        } else {
            let mut dice = dice();
            let mut deals =
                std::iter::repeat_with(|| Deal::random(deal.topics().into(), &mut dice).unwrap());
            assert_eq!(
                Some(deal),
                deals.find(|one| !spells_a_word(one)).as_ref(),
                "{date}"
            );
            dealt_again.extend((first != *deal).then(|| date.to_string()));
        }
        date = date.next();
    }
    // A change to the lists of words shows here, since it changes boards.
    let changed = "2027-06-01 2027-08-17 2027-11-12 2028-07-13 2028-12-31 2029-03-14 2029-06-21 \
                   2029-07-23 2030-07-04 2030-10-18";
    assert_eq!((kept, dealt_again.join(" ").as_str()), (3, changed));
}

#[test]
fn a_daily_that_waits_for_its_name_is_under_way_and_outlasts_midnight() {
    let mut tab = Tab::on(&Disk::default(), "#/match/daily");
    tab.pick(&[1, 2]);
    tab.send(crate::Match::Continue);
    tab.solve_board();
    assert_eq!(
        daily::progress(&tab.table.store, Kind::Match, day("2026-03-28")),
        Progress::UnderWay
    );
    assert_eq!(streak(&mut tab, "2026-03-28"), (1, 1));
    tab.now.day = day("2026-03-29");
    tab.leave_and_return();
    assert!(tab.cards().awaits_name);
}

#[test]
fn coming_back_from_a_review_after_midnight_finds_the_same_board() {
    let mut tab = Tab::on(&Disk::default(), DAILY);
    tab.clear_board();
    tab.now.day = day("2026-03-29");
    tab.leave_and_return();
    assert_eq!(
        tab.crossout().label.origin,
        Origin::Daily(day("2026-03-28"))
    );
}
