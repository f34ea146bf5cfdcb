use facedown::play::daily::{Streak, StreakCounter};
use facedown::play::{Kind, Problem};
use facedown::record::Origin;

use crate::{Disk, Tab, day, target};

const DAILY: &str = "#/crossout/daily";

fn play_on(tab: &mut Tab, date: &str) {
    tab.now.day = day(date);
    tab.open(DAILY).unwrap();
    tab.clear_board();
}

fn streak(tab: &mut Tab, date: &str) -> (usize, usize) {
    let mut counter = StreakCounter::new(&[Kind::Crossout], day(date));
    let Streak { current, best } = std::iter::repeat_with(|| counter.step(&mut tab.table.store))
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
    tab.table.open(target(DAILY), true, tab.now).unwrap();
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
fn days_without_a_board_are_refused() {
    let mut tab = Tab::new(&Disk::default());
    assert_eq!(
        tab.open("#/match/daily/2025-12-31"),
        Err(Problem::BeforeFirstDay)
    );
    assert_eq!(
        tab.open("#/match/daily/2026-03-29"),
        Err(Problem::FutureDay(day("2026-03-29")))
    );
}
