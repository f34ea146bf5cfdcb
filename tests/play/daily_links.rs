//! The one attempt at a daily board, whether a challenge or its own address opens it.

use facedown::play::daily::{self, Progress};
use facedown::play::result::Challenge;
use facedown::play::{Intent, Kind, Problem, Route};
use facedown::record::{Link, Origin, Terms};
use facedown::rules::place_match::Player;
use facedown::text;

use crate::days::streak;
use crate::results::appraise;
use crate::statistics::count;
use crate::{Disk, Tab, day};

const TODAY: &str = "2026-03-28";

/// The address that a sender's "Challenge a friend" gives for a daily board.
pub fn challenge_from_daily(kind: Kind, date: &str, to_beat: i16) -> String {
    let link = Link {
        game: daily::game(kind, day(date)).unwrap(),
        terms: Terms::challenge(Some(to_beat)),
    };
    let (day, player) = (Some(day(date)), Player::One);
    Challenge { link, day, player }.address()
}

#[test]
fn a_challenge_from_a_daily_is_its_address_and_the_friends_one_attempt() {
    let mut sender = Tab::on(&Disk::default(), "#/crossout/daily");
    sender.clear_board();
    let (result, points) = (sender.result(), sender.crossout().view.points);
    let address = result.challenge(result.best_board()).unwrap().address();
    assert_eq!(address, format!("#/crossout/daily/{TODAY}?beat={points}"));

    let mut tab = Tab::on(&Disk::default(), &address);
    assert!(tab.clear_board().contains("That ties with your friend’s"));
    tab.send(Intent::Again);
    tab.open("#/crossout/daily").unwrap();
    assert!(tab.shown().is_over && tab.shown().verdict.is_some());
    assert_eq!(streak(&mut tab, TODAY), (1, 1));
    assert_eq!(count(&mut tab).games.len(), 1);

    sender.open(&address).unwrap();
    assert!(text::verdict(&sender.shown()).starts_with("This is your own challenge"));
    assert_eq!(sender.result(), result);
}

#[test]
fn a_challenge_for_a_daily_that_was_played_gives_the_verdict_on_it() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/daily");
    tab.clear_board();
    let score = tab.result().score;
    tab.open(&challenge_from_daily(Kind::Crossout, TODAY, 9))
        .unwrap();
    assert_eq!(tab.result().score, score);
    assert!(text::verdict(&tab.result().label).starts_with("That beats"));
}

#[test]
fn a_challenge_for_tomorrows_daily_opens_at_midnight_with_its_score() {
    let mut tab = Tab::new(&Disk::default());
    let refused = tab.open(&challenge_from_daily(Kind::Match, "2026-03-29", 5));
    assert_eq!(
        refused,
        Err(Problem::FutureDay(Kind::Match, day("2026-03-29")))
    );
    tab.now.day = day("2026-03-29");
    tab.catch_up();
    assert_eq!(tab.shown().to_beat, Some(5));
}

#[test]
fn a_version_1_link_to_a_daily_board_stays_a_link() {
    let link = Link {
        game: daily::game(Kind::Crossout, day(TODAY)).unwrap(),
        terms: Terms::challenge(Some(9)),
    };
    let mut tab = Tab::on(&Disk::default(), &Route::of_link(link).address());
    tab.clear_board();
    assert_eq!(tab.shown().origin, Origin::Link);
    assert_eq!(streak(&mut tab, TODAY), (0, 0));
}

#[test]
fn a_daily_begins_when_it_is_first_touched() {
    for is_coach_on in [false, true] {
        let mut tab = Tab::new(&Disk::default());
        tab.change_settings(|settings| settings.coach = is_coach_on);
        tab.open("#/crossout/daily").unwrap();
        let progress =
            |tab: &mut Tab| daily::progress(&tab.table.store, Kind::Crossout, day(TODAY));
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
