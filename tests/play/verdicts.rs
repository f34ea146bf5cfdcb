//! A friend's challenge, and its verdict on every screen.

use facedown::play::{Intent, Replay, Route};
use facedown::text;

use crate::{Crossout, Disk, P, Tab, X, target};

pub fn challenge(address: &str, to_beat: i16) -> String {
    let mut link = target(address).link().unwrap().clone();
    link.to_beat = Some(to_beat);
    Route::of_link(link).address()
}

#[test]
fn a_lost_challenge_gets_its_verdict_on_every_screen() {
    for (to_beat, said, shown) in [
        (
            -10,
            "That beats your friend’s −10 points!",
            "better than your friend’s −10 points",
        ),
        (
            -5,
            "That ties with your friend’s −5 points.",
            "level with your friend’s −5 points",
        ),
        (
            85,
            "Your friend did better, with 85 points.",
            "behind your friend’s 85 points",
        ),
    ] {
        let mut tab = Tab::on(&Disk::default(), &challenge(X, to_beat));
        let status = (100..=120)
            .map(|number| tab.guess(number))
            .collect::<Vec<_>>()
            .pop()
            .unwrap();
        assert!(status.ends_with(said), "{status}");
        let result = tab.result();
        assert_eq!(text::verdict(&result.label), said);
        assert_eq!(
            text::result::comparison(&result, None).unwrap().words,
            shown
        );
    }
}

#[test]
fn giving_a_challenge_up_beats_no_score() {
    for intent in [Crossout::Exit, Crossout::Reset] {
        let said = Tab::on(&Disk::default(), &challenge(X, 85)).send(intent);
        assert!(
            said.ends_with("your friend did better, with 85 points."),
            "{said}"
        );
    }
    for (resets, shown) in [(0, "given up"), (1, "first board given up")] {
        let mut tab = Tab::on(&Disk::default(), &challenge(X, 85));
        (0..resets).for_each(|_| _ = tab.send(Crossout::Reset));
        tab.send(Crossout::Exit);
        assert_eq!(
            text::result::comparison(&tab.result(), None).unwrap().words,
            format!("{shown}, against your friend’s 85 points")
        );
    }
}

#[test]
fn the_score_to_beat_belongs_to_the_first_board() {
    let mut tab = Tab::on(&Disk::default(), &challenge(X, 125));
    assert_eq!(tab.shown().to_beat, Some(125));
    tab.clear_board();
    tab.send(Crossout::NextBoard);
    assert_eq!(tab.shown().to_beat, None);
    assert!(!tab.clear_board().contains("friend"));
}

#[test]
fn a_challenge_keeps_its_verdict_if_it_is_started_over_before_its_mystery_is_named() {
    let mystery = "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF";
    let mut tab = Tab::on(&Disk::default(), &challenge(mystery, 4));
    tab.solve_board();
    let first = tab.shown();
    assert!(first.verdict.is_some_and(|verdict| verdict.lead.is_gt()));
    tab.send(Intent::Again);
    let replay = Replay::open(&mut tab.table.store, &first.id).unwrap();
    assert_eq!(replay.label().verdict, first.verdict);
}

#[test]
fn back_from_one_friends_challenge_to_anothers_gives_that_ones_verdict() {
    let (easy, hard) = (challenge(P, 9), challenge(P, 2));
    let mut tab = Tab::on(&Disk::default(), &easy);
    tab.solve_board();
    let (first, position) = (tab.shown(), tab.table.position());
    tab.open(&hard).unwrap();
    assert_ne!(tab.shown().verdict, first.verdict);
    tab.table.reopen(target(&easy), &position, tab.now).unwrap();
    assert_eq!(tab.shown(), first);
}

#[test]
fn a_review_gives_the_verdict_of_the_challenge_that_led_to_it() {
    for address in [P, X] {
        let (first, second) = (challenge(address, 9), challenge(address, 2));
        let mut tab = Tab::on(&Disk::default(), &first);
        _ = if address == P {
            tab.solve_board()
        } else {
            tab.clear_board()
        };
        let kept = tab.shown().verdict;
        tab.open(&second).unwrap();
        let ending = tab.shown();
        let replay = Replay::open(&mut tab.table.store, &ending.id).unwrap();
        let after = |link: &str| replay.clone().opened_by(target(link).link().unwrap());
        assert_ne!(ending.verdict, kept);
        assert_eq!(after(&second).result().unwrap().label, ending);
        let elsewhere = challenge(if address == P { X } else { P }, 2);
        assert_eq!(after(&elsewhere).label().verdict, kept);
    }
}
