//! Back, a reload and the way back: what each entry of the tab's history keeps.

use facedown::play::{Command, Intent, Refusal, Route, Visit, Way};
use facedown::record::Origin;

use crate::saves::guesses;
use crate::verdicts::challenge;
use crate::{Crossout, Disk, Match, P, Tab, X, day};

const ARROWS: &str = "#/crossout/arrows";

fn walk(visit: &Visit, addresses: &[&str]) -> Visit {
    let follow = |visit: Visit, address: &&str| visit.next(address, None, Way::Link);
    addresses.iter().fold(visit.clone(), follow)
}

#[test]
fn a_kept_visit_leads_back_through_every_screen_to_the_game_as_it_stood() {
    let (coached, challenged) = (format!("{X}&coach=on"), challenge(P, 9));
    for game in [
        P,
        &coached,
        &challenged,
        "#/match/daily?beat=4",
        "#/match/solo",
    ] {
        for elsewhere in [&[][..], &["#/", "#/stats"], &[ARROWS]] {
            let left = Tab::on(&Disk::default(), game).visit;
            let kept = walk(&left, &["#/review/1", "#/help/match"]).write();

            let later =
                walk(&Visit::default(), elsewhere).next("#/help/match", Some(&kept), Way::Link);
            let review = walk(&later, &["#/review/1"]);
            assert_eq!(review.previous(), Route::parse(game).ok().as_ref());
            assert_eq!(walk(&review, &[game]), left);
        }
    }
}

#[test]
fn each_screen_on_the_way_keeps_its_page_and_its_step() {
    let mut stats = walk(&Visit::default(), &["#/", "#/stats"]);
    stats.spot.page = Some(20);
    let mut review = walk(&stats, &["#/review/1"]);
    (review.spot.page, review.spot.step) = (Some(0), Some((0, 3)));

    let reloaded = Visit::default().next("#/review/1", Some(&review.write()), Way::Link);
    assert_eq!(reloaded, review);
    assert_eq!(walk(&reloaded, &["#/stats"]), stats);
    assert_eq!(review.opened_from(&stats), review.route.as_ref().ok());
    assert_eq!(stats.opened_from(&review), None);
}

#[test]
fn an_entry_that_kept_something_else_is_like_a_new_one() {
    let home = walk(&Visit::default(), &["#/"]);
    for kept in ["", "set-up", "\n#/nowhere - \n#/about - "] {
        assert_eq!(
            home.next("#/stats", Some(kept), Way::Link),
            walk(&home, &["#/stats"])
        );
    }
}

#[test]
fn back_to_a_mode_finds_the_game_that_was_left_and_replaces_no_later_one() {
    let mut tab = Tab::on(&Disk::default(), ARROWS);
    tab.clear_board();
    let (ending, left) = (tab.scene(), tab.visit.clone());
    tab.open(ARROWS).unwrap();
    tab.guess(150);
    tab.go_back(&left);
    assert_eq!(tab.scene(), ending);

    tab.send(Intent::Again);
    tab.send(Intent::BackToGame);
    assert_eq!(guesses(&mut tab), [150]);
}

#[test]
fn todays_board_outlasts_midnight_unless_it_is_untouched_and_opened_again() {
    let mut tab = Tab::on(&Disk::default(), "#/crossout/daily");
    tab.now.day = day("2026-03-29");
    tab.catch_up();
    assert_eq!(tab.shown().origin, Origin::Daily(day("2026-03-28")));
    tab.leave_and_return();
    assert_eq!(tab.shown().origin, Origin::Daily(day("2026-03-29")));
}

#[test]
fn a_command_for_an_earlier_position_or_another_game_changes_nothing() {
    let mut tab = Tab::on(&Disk::default(), P);
    tab.pick(&[2, 3]);
    let stamp = tab.scene().unwrap().stamp();
    let late = |intent: Match| Command {
        stamp: stamp.clone(),
        intent: intent.into(),
    };
    let check = |tab: &mut Tab| {
        let before = tab.scene();
        assert_eq!(tab.command(&late(Match::Continue)), Err(Refusal::MovedOn));
        assert_eq!(tab.command(&late(Match::Wake)), Ok(Vec::new()));
        assert_eq!(tab.scene(), before);
    };
    tab.pick(&[2, 4]);
    check(&mut tab);
    tab.send(Intent::StartOver);
    tab.pick(&[2, 3]);
    check(&mut tab);
}

#[test]
fn each_way_of_stopping_does_only_its_own_job() {
    let mut run = Tab::on(&Disk::default(), X);
    run.send(Crossout::NoMore);
    run.clear_board();
    run.send(Crossout::Exit);
    assert!(!run.shown().is_over);

    let mut mystery = Tab::on(&Disk::default(), "#/match/daily");
    mystery.solve_board();
    mystery.send(Match::Stop);
    assert!(mystery.cards().awaits_name);
}
