//! The way back, as the tab's history keeps it.

use facedown::play::{Route, Trail};

use crate::verdicts::challenge;
use crate::{P, X};

fn walk(trail: &mut Trail, addresses: &[&str]) {
    for address in addresses {
        trail.arrive(&Route::parse(address).unwrap());
    }
}

#[test]
fn a_restored_trail_leads_back_through_every_screen_to_the_game_as_it_stood() {
    let (coached, challenged) = (format!("{X}&coach=on"), challenge(P, 9));
    for game in [P, &coached, &challenged, "#/match/daily", "#/match/solo"] {
        for elsewhere in [&[][..], &["#/", "#/stats"], &["#/crossout/arrows"]] {
            let mut trail = Trail::default();
            walk(&mut trail, &[game]);
            trail.note_position("set-up PE".into());
            walk(&mut trail, &["#/review/1", "#/help/match"]);

            let mut later = Trail::default();
            walk(&mut later, elsewhere);
            later.restore(&trail.write());
            walk(&mut later, &["#/help/match", "#/review/1"]);
            assert_eq!(later.previous(), Route::parse(game).ok().as_ref());
            walk(&mut later, &[game]);
            assert_eq!(later.position(), Some("set-up PE"));
        }
    }
}

#[test]
fn going_back_keeps_a_screens_bookmark_and_where_the_player_came_from() {
    let mut trail = Trail::default();
    walk(&mut trail, &["#/", "#/stats"]);
    let written = trail.write();
    *trail.bookmark().unwrap() = Some(20);
    walk(&mut trail, &["#/review/1"]);
    trail.restore(&written);
    walk(&mut trail, &["#/stats"]);
    assert_eq!(trail.bookmark(), Some(&mut Some(20)));
    assert_eq!(trail.came_from(), Some(&Route::Review("1".into())));
}

#[test]
fn a_new_page_has_the_bookmarks_of_every_screen_on_its_trail() {
    let mut trail = Trail::default();
    walk(&mut trail, &["#/", "#/stats"]);
    *trail.bookmark().unwrap() = Some(20);
    walk(&mut trail, &["#/review/1"]);
    *trail.bookmark().unwrap() = Some(0);

    let mut reloaded = Trail::default();
    reloaded.restore(&trail.write());
    for (address, mut bookmark) in [("#/review/1", Some(0)), ("#/stats", Some(20)), ("#/", None)] {
        walk(&mut reloaded, &[address]);
        assert_eq!(reloaded.bookmark(), Some(&mut bookmark));
    }
}

#[test]
fn a_mark_that_is_no_trail_changes_nothing() {
    let mut trail = Trail::default();
    walk(&mut trail, &["#/", "#/stats"]);
    let written = trail.write();
    for mark in ["", "set-up", "\n#/nowhere - \n#/about - "] {
        trail.restore(mark);
        assert_eq!(trail.write(), written);
    }
}
