//! A mystery's steps in a save, in both versions.

use facedown::record::{Entry, Fault, Game, HandIn, Version, seal_as};
use facedown::rules::place_match;

use crate::{GAME_HEAD, records};

/// Mali and Peru as mysteries, with every pair found.
const SOLVED: &str = "match contest=solo turning=singly first=1 computer=none \
    A.L.M=ML?/E.P.R=PE?:M,M,A,A,L,L,P,P,E,E,R,R,_,_,_,_ 1 2 3 4 5 6 7 8 9 10 11 12";

fn read(version: Version, steps: &str) -> Result<Game, Fault> {
    let line = seal_as(version, &format!("{GAME_HEAD} {SOLVED} {steps}"));
    let Entry::Game(record) = Entry::read(&line)? else {
        unreachable!()
    };
    Ok(record.game)
}

fn cards(version: Version, steps: &str) -> place_match::Game {
    let Ok(Game::Match(game)) = read(version, steps) else {
        panic!("{steps} does not open")
    };
    game
}

fn findings(game: &place_match::Game) -> Vec<(&'static str, bool, usize)> {
    let findings = game.findings().into_iter();
    findings
        .map(|one| (one.country.code(), one.is_named, one.clues))
        .collect()
}

#[test]
fn an_answer_that_version_1_accepted_is_named_with_no_clue() {
    let game = cards(Version::One, "A.L.M=MT stop");
    assert_eq!(findings(&game), [("ML", true, 0), ("PE", false, 0)]);
}

#[test]
fn a_board_that_version_1_half_named_out_of_order_resumes() {
    let mut game = cards(Version::One, "E.P.R=PE");
    assert_eq!(game.riddle().map(|one| (one.topic, one.open)), Some((0, 0)));
    game.open_clue().unwrap();
    game.tell().unwrap();
    assert_eq!(findings(&game), [("ML", false, 1), ("PE", true, 0)]);
    assert_eq!(game, cards(Version::Two, "E.P.R=PE clue stop"));
}

#[test]
fn a_wrong_answer_replays_by_its_saved_verdict_and_not_by_the_names_of_today() {
    let charged = |step| findings(&cards(Version::Two, &format!("{step} A.L.M=ML")))[0].2;
    assert_eq!(["fits=FR", "miss=MT"].map(charged), [0, 1]);
}

#[test]
fn a_hand_in_keeps_whether_a_wrong_answer_was_charged() {
    for steps in ["fits=MT A.L.M=ML", "miss=FR A.L.M=ML"] {
        let played = cards(Version::Two, steps);
        let record = records::record(Game::Match(played.clone()), 0, 0);
        let code = HandIn::reply("", &record).unwrap().write();
        let read = HandIn::read(&code).unwrap().replay_reply().unwrap();
        assert_eq!(
            findings(read.game.place_match().unwrap()),
            findings(&played)
        );
    }
}

#[test]
fn steps_that_the_rules_refuse_are_damage() {
    assert_eq!(read(Version::One, "clue"), Err(Fault::Damaged));
    for steps in [
        "clue clue clue clue",
        "fits=MT fits=MT",
        "miss=",
        "miss=ZZ",
        "stop clue",
        "tell tell tell",
    ] {
        assert_eq!(read(Version::Two, steps), Err(Fault::Damaged), "{steps}");
    }
}

#[test]
fn a_chosen_continent_is_saved_and_its_clue_is_free() {
    let given = SOLVED.replace("computer=none", "computer=none given=continent");
    let line = seal_as(Version::Two, &format!("{GAME_HEAD} {given} A.L.M=ML"));
    let entry = Entry::read(&line).unwrap();
    assert_eq!(entry.write(), line);
    let Entry::Game(record) = entry else {
        unreachable!()
    };
    let Game::Match(game) = record.game else {
        unreachable!()
    };
    assert_eq!(game.riddle().map(|one| (one.topic, one.open)), Some((1, 1)));
    assert_eq!(findings(&game)[0], ("ML", true, 0));
}
