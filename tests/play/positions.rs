//! What a reload finds again.

use facedown::play::{Intent, Kind, Way};
use facedown::record::Origin;
use facedown::rules::place_match;

use crate::{Disk, Match, P, Tab, X, day};

/// A new page at the address and the position of `tab`.
pub fn reloaded(tab: &Tab, disk: &Disk, address: &str) -> Tab {
    let mut again = Tab::new(disk);
    again.now = tab.now;
    again
        .arrive(address, Some(&tab.visit.write()), Way::Link)
        .unwrap();
    again
}

#[test]
fn a_reload_keeps_a_links_result_but_not_an_attempt_that_was_started_over() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, P);
    tab.solve_board();
    let first = Tab::on(&disk, P);
    tab.send(Intent::Again);
    tab.pick(&[7]);
    let given_up = reloaded(&tab, &disk, P);
    tab.send(Intent::Again);
    assert!(!reloaded(&first, &disk, P).shown().is_practice);
    assert_eq!(reloaded(&given_up, &disk, P).shown(), tab.shown());

    assert_eq!(
        reloaded(&first, &disk, X).shown().mode.kind(),
        Kind::Crossout
    );
}

#[test]
fn a_reload_keeps_a_rematchs_set_up_and_who_starts_it() {
    let (disk, address) = (Disk::default(), "#/match/two");
    let mut tab = Tab::on(&disk, address);
    tab.send(Match::AnyCountry);
    tab.solve_board();
    tab.send(Intent::Again);
    let scene = reloaded(&tab, &disk, address).scene().unwrap();
    assert_eq!(scene.as_set_up().unwrap().first, place_match::Player::Two);
}

#[test]
fn a_links_coach_that_was_turned_off_stays_off_after_a_reload() {
    let (disk, address) = (Disk::default(), format!("{X}&coach=on"));
    let mut tab = Tab::on(&disk, &address);
    tab.guess(160);
    assert!(reloaded(&tab, &disk, &address).shown().coach);
    tab.send(Intent::Coach(false));
    assert!(!reloaded(&tab, &disk, &address).shown().coach);
    tab.send(Intent::StartOver);
    let label = reloaded(&tab, &disk, &address).shown();
    assert_eq!((label.coach, label.coached), (false, false));

    let address = format!("{P}&coach=on");
    let mut tab = Tab::on(&disk, &address);
    assert!(reloaded(&tab, &disk, &address).shown().coach);
    tab.send(Intent::Coach(false));
    assert!(!reloaded(&tab, &disk, &address).shown().coach);
}

#[test]
fn a_reload_keeps_the_countries_given_so_far() {
    let (disk, address) = (Disk::default(), "#/match/solo");
    let mut tab = Tab::on(&disk, address);
    let size = place_match::Size::new(5).unwrap();
    tab.change_settings(|settings| settings.match_size = size);
    tab.send(Match::Country("Peru".into()));
    tab.send(Match::Country("mal".into()));
    let scene = reloaded(&tab, &disk, address).scene().unwrap();
    assert_eq!(scene.as_set_up().unwrap().chosen.len(), 2);
    assert_eq!(Some(scene), tab.scene());

    for (side, kept) in [(4, 1), (3, 0)] {
        let size = place_match::Size::new(side).unwrap();
        tab.change_settings(|settings| settings.match_size = size);
        let scene = reloaded(&tab, &disk, address).scene().unwrap();
        assert_eq!(scene.as_set_up().unwrap().chosen.len(), kept);
    }
}

#[test]
fn a_reload_keeps_the_day_that_was_shown_while_yesterdays_board_is_under_way() {
    for kind in [Kind::Crossout, Kind::Match] {
        let (disk, address) = (Disk::default(), format!("#/{}/daily", kind.word()));
        let begin = |tab: &mut Tab| match kind {
            Kind::Crossout => tab.guess(199),
            Kind::Match => tab.pick(&[1]),
        };
        let mut overnight = Tab::new(&disk);
        overnight.now.day = day("2026-03-27");
        overnight.open(&address).unwrap();
        begin(&mut overnight);
        let mut fresh = Tab::on(&disk, &address);
        overnight.now = fresh.now;

        for is_today_begun in [false, true] {
            if is_today_begun {
                begin(&mut fresh);
            }
            for (tab, date) in [(&overnight, "2026-03-27"), (&fresh, "2026-03-28")] {
                let origin = reloaded(tab, &disk, &address).shown().origin;
                assert_eq!(origin, Origin::Daily(day(date)), "{is_today_begun}");
            }
        }
    }
}

#[test]
fn a_reload_keeps_a_daily_that_was_begun_before_flying_west() {
    let (disk, address) = (Disk::default(), "#/crossout/daily");
    let mut tab = Tab::on(&disk, address);
    tab.guess(199);
    tab.now.day = day("2026-03-27");
    assert_eq!(reloaded(&tab, &disk, address).shown(), tab.shown());
}
