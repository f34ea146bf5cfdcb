//! The one attempt at a daily board, whether a link or its own address opens it.

use facedown::play::daily::{self, Progress};
use facedown::play::{Intent, Kind, Route};
use facedown::record::{Link, Origin};
use facedown::text;

use crate::days::streak;
use crate::results::appraise;
use crate::verdicts::challenge;
use crate::{Disk, Tab, X, day, target};

const TODAY: &str = "2026-03-28";

pub fn link_to_daily(kind: Kind, date: &str) -> String {
    let link = Link {
        game: daily::game(kind, day(date)).unwrap(),
        ..target(X).link().unwrap().clone()
    };
    challenge(&Route::of_link(link).address(), 9)
}

#[test]
fn a_link_to_a_daily_board_is_the_friends_attempt_at_it() {
    let mut tab = Tab::on(&Disk::default(), &link_to_daily(Kind::Crossout, TODAY));
    assert!(tab.clear_board().contains("your friend’s 9 points"));
    tab.send(Intent::Again);
    tab.open("#/crossout/daily").unwrap();
    assert!(tab.shown().is_over);
    assert_eq!(streak(&mut tab, TODAY), (1, 1));

    for date in ["2026-01-01", TODAY, "2026-03-29"] {
        tab.open(&link_to_daily(Kind::Match, date)).unwrap();
        assert_eq!(tab.shown().origin, Origin::Daily(day(date)));
    }
}

#[test]
fn a_link_to_a_daily_that_was_played_gives_the_verdict_on_it() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/daily");
    tab.clear_board();
    let score = tab.result().score;
    tab.open(&link_to_daily(Kind::Crossout, TODAY)).unwrap();
    assert_eq!(tab.result().score, score);
    assert!(text::verdict(&tab.result().label).starts_with("That beats"));
}

#[test]
fn a_daily_begins_when_it_is_first_touched() {
    for is_coach_on in [false, true] {
        let mut tab = Tab::new(&Disk::default());
        tab.table
            .store
            .change_settings(|settings| settings.coach = is_coach_on);
        tab.open("#/crossout/daily").unwrap();
        let progress =
            |tab: &mut Tab| daily::progress(&mut tab.table.store, Kind::Crossout, day(TODAY));
        assert_eq!(progress(&mut tab), Progress::Unplayed);
        tab.now.day = day("2026-03-31");
        tab.clear_board();
        assert_eq!(progress(&mut tab), Progress::Late);
    }
}

#[test]
fn either_daily_keeps_the_one_streak_that_is_shared() {
    let mut tab = Tab::new(&Disk::default());
    for date in ["2026-03-26", TODAY] {
        crate::days::play_on(&mut tab, date);
    }
    let result = tab.result();
    tab.now.day = day("2026-03-27");
    tab.open("#/match/daily").unwrap();
    tab.pick(&[1]);
    tab.pick(&[2]);
    tab.solve_board();
    tab.now.day = day(TODAY);
    assert_eq!(streak(&mut tab, TODAY), (3, 3));
    let shared = text::share::result(&result, &appraise(&mut tab, &result), "");
    let lines: Vec<_> = shared.lines().collect();
    assert_eq!(
        (lines[0], lines[2]),
        ("Facedown · Crossout #87", "3-day streak")
    );
    assert!(lines[1].ends_with("the coach"), "{shared}");
}
