//! A friend's challenge, and its verdict on every screen.

use facedown::play::{Intent, Replay, Route, Target};
use facedown::text;

use crate::{Crossout, Disk, P, Tab, X, target};

pub fn challenge(address: &str, to_beat: i16) -> String {
    let Target::Link(mut link) = target(address) else {
        panic!("{address} is no link")
    };
    link.terms.to_beat = Some(to_beat);
    Route::of_link(*link).address()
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
    let replay = Replay::open(&tab.table.store, &first.id).unwrap();
    assert_eq!(replay.label().verdict, first.verdict);
}

#[test]
fn of_two_challenges_on_one_board_every_screen_judges_by_the_one_that_began_the_attempt() {
    for address in [P, X] {
        let [looked_at, began, later] = [7, 9, 2].map(|score| challenge(address, score));
        let mut tab = Tab::on(&Disk::default(), &looked_at);
        tab.open(&began).unwrap();
        _ = match address {
            P => tab.solve_board(),
            _ => tab.clear_board(),
        };
        let (ending, left) = (tab.shown(), tab.visit.clone());
        assert_eq!(ending.verdict.unwrap().to_beat, 9);

        tab.open(&later).unwrap();
        assert_eq!(tab.shown().verdict, ending.verdict);
        assert!(text::verdict(&tab.shown()).contains("This link’s score is 2 "));
        assert_eq!(tab.result().label, ending);
        tab.go_back(&left);
        assert_eq!(tab.shown(), ending);
    }
}

#[test]
fn an_attempt_keeps_the_terms_that_it_began_with() {
    let (disk, coached) = (Disk::default(), format!("{P}&coach=on"));
    let (mut plain, mut helped) = (Tab::on(&disk, P), Tab::on(&disk, &coached));
    assert_eq!((plain.shown().coach, helped.shown().coach), (false, true));
    helped.pick(&[7]);
    plain.catch_up();
    assert!(plain.shown().coach);

    let mut tab = Tab::on(&Disk::default(), P);
    tab.pick(&[7]);
    tab.open(&coached).unwrap();
    assert!(!tab.shown().coach);
}
