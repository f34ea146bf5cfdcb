use facedown::play::{Cue, Intent};
use facedown::rules::place_match::{Contest, Level};

use crate::{Crossout, Disk, Match, P, Tab, X};

fn cue(tab: &mut Tab, intent: impl Into<Intent>) -> Option<Cue> {
    let events = tab.act(intent.into()).unwrap_or_default();
    Cue::of(&tab.scene().unwrap(), &events)
}

fn guess(tab: &mut Tab, number: u16) -> Option<Cue> {
    cue(tab, Crossout::Guess(number.to_string()))
}

#[test]
fn each_move_has_its_cue_and_a_refusal_has_none() {
    let mut tab = Tab::on(&Disk::default(), X);
    let cues = [160, 160, 201, 207, 213, 219, 225].map(|number| guess(&mut tab, number));
    assert_eq!(cues[..3], [Some(Cue::Miss), None, Some(Cue::Hit)]);
    assert_eq!(cues[6], Some(Cue::Win));

    let mut tab = Tab::on(&Disk::default(), X);
    assert_eq!(
        (100..=120)
            .filter_map(|number| guess(&mut tab, number))
            .last(),
        Some(Cue::Loss)
    );

    let mut tab = Tab::on(&Disk::default(), P);
    let cues = [1, 2, 7, 9, 5, 8, 1, 6].map(|at| cue(&mut tab, Match::Pick(at - 1)).unwrap());
    assert_eq!(cues[..4], [Cue::Turn, Cue::Miss, Cue::Turn, Cue::Match]);
    assert_eq!(cues[7], Cue::Win);
}

#[test]
fn a_mysterys_win_is_heard_with_its_ending() {
    let named = Match::Name("Burkina Faso".into());
    for (last, heard) in [(named, Cue::Win), (Match::Tell, Cue::Miss)] {
        let address = "#/match/set?letters=BUR&at=9,5,6,7,8,1&mystery=BF";
        let mut tab = Tab::on(&Disk::default(), address);
        tab.pick(&[9, 7, 5, 8, 6]);
        assert_eq!(cue(&mut tab, Match::Pick(0)), Some(Cue::Match));
        assert_eq!(cue(&mut tab, last), Some(heard));
    }
}

#[test]
fn the_computers_win_sounds_as_a_loss() {
    let mut tab = Tab::on(&Disk::default(), "#/match/computer");
    tab.change_settings(|settings| {
        (settings.contest, settings.level) = (Contest::Rounds(1), Level::Perfect);
    });
    tab.send(Match::Country("Peru".into()));
    let miss = tab.a_miss();
    for _ in 0..10 {
        tab.pick(&miss);
        tab.send(Match::Continue);
    }
    tab.solve_board();
    tab.send(Match::AnyCountry);
    assert_eq!(cue(&mut tab, Match::Hurry), Some(Cue::Loss));
}

#[test]
fn another_tabs_move_is_silent() {
    let disk = Disk::default();
    let (mut one, mut two) = (Tab::on(&disk, X), Tab::on(&disk, X));
    two.guess(201);
    let event = one.table.catch_up(&mut one.visit, one.now).unwrap();
    assert_eq!(Cue::of(&one.scene().unwrap(), &[event]), None);
}
