//! What is asked before it is done, and what Classic's field takes for a choice.

use facedown::play::Intent;
use facedown::rules::crossout::{Bound, Choice, parse_digit};
use facedown::text::Question;

use crate::{Crossout, Disk, Match, P, Tab, X};

fn title(tab: &mut Tab, intent: impl Into<Intent>) -> Option<String> {
    Question::before(&intent.into(), &tab.scene().unwrap()).map(|question| question.title)
}

#[test]
fn every_choice_but_guessing_asks_first() {
    let mut tab = Tab::on(&Disk::default(), X);
    let asked = [1, 2, 3, 4, 5].map(|number| {
        let intent = Intent::Crossout(Crossout::of(Choice::numbered(number).unwrap())?);
        title(&mut tab, intent)
    });
    assert_eq!(
        asked.each_ref().map(Option::is_some),
        [true, true, false, true, true]
    );
    assert_eq!(asked[0].as_deref(), Some("Show the lower bound?"));
    assert_eq!(asked[3].as_deref(), Some("Reset the board?"));
}

#[test]
fn what_ends_or_replaces_a_game_asks_first_and_a_move_does_not() {
    let mut tab = Tab::on(&Disk::default(), P);
    let deal = Intent::Match(Match::AnyCountry);
    for intent in [
        Intent::StartOver,
        Intent::Replace(deal.into()),
        Match::Stop.into(),
        Match::Tell.into(),
    ] {
        assert!(title(&mut tab, intent.clone()).is_some(), "{intent:?}");
    }
    assert_eq!(title(&mut tab, Match::Pick(0)), None);
}

#[test]
fn what_will_be_refused_is_not_asked_about() {
    let mut tab = Tab::on(&Disk::default(), X);
    tab.send(Crossout::Show(Bound::Lower));
    assert_eq!(title(&mut tab, Crossout::Show(Bound::Upper)), None);
}

#[test]
fn a_choice_is_one_digit_of_any_script() {
    let read = ["5", " 5 ", "৫", "0", "15", "", "+5", "x"].map(parse_digit);
    assert_eq!(
        read,
        [Some(5), Some(5), Some(5), Some(0), None, None, None, None]
    );
}
