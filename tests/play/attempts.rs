//! A link's attempts: the first counts, and later ones are practice.

use facedown::play::result::{Finished, GameResult};
use facedown::play::{Intent, Label, Replay};
use facedown::rules::{crossout, place_match};
use facedown::text;

use crate::results::appraise;
use crate::statistics::count;
use crate::{Crossout, Disk, Match, P, Tab, X};

impl Tab {
    pub fn shown(&mut self) -> Label {
        self.scene().unwrap().label().unwrap().clone()
    }

    pub fn result(&mut self) -> GameResult {
        let id = self.shown().id;
        Replay::open(&self.table.store, &id)
            .unwrap()
            .result()
            .unwrap()
    }

    /// Makes the guesses or the picks that were made on another board.
    pub fn repeat(&mut self, board: &Finished) {
        match board {
            Finished::Crossout(board) => {
                for crossout::Guess { number, .. } in &board.view().guesses {
                    self.guess(*number);
                }
            }
            Finished::Match(board) => {
                for made in board.moves() {
                    self.send(match made {
                        place_match::Move::Pick(at) => Match::Pick(*at),
                        place_match::Move::Continue => Match::Continue,
                    });
                }
            }
        }
    }
}

#[test]
fn the_first_attempt_counts_and_practice_erases_nothing() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, X);
    tab.guess(160);
    tab.send(Crossout::Exit);
    let first = tab.result();
    tab.open(X).unwrap();
    assert_eq!(tab.shown(), first.label);

    tab.send(Intent::Again);
    assert!(tab.shown().is_practice);
    tab.clear_board();
    let practice = tab.result();
    assert_eq!(
        text::result::headline(&practice).kicker,
        "Cleared · practice"
    );
    assert!(text::review::caption(&practice.label).ends_with("practice"));
    assert!(
        text::share::result(&practice, &appraise(&mut tab, &practice), "").contains("practice")
    );
    assert_eq!(
        practice
            .challenge(practice.best_board())
            .unwrap()
            .link
            .terms
            .to_beat,
        None
    );

    tab.leave_and_return();
    assert_eq!(
        tab.shown(),
        practice.label,
        "a reload stays with the practice"
    );
    assert_eq!(Tab::on(&disk, X).result(), first);
    assert_eq!(count(&mut tab).games, [practice.label.id, first.label.id]);
}

#[test]
fn an_attempt_that_was_started_over_cannot_be_finished_with_the_answers() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, P);
    tab.send(Intent::Again);
    assert!(!tab.shown().is_practice, "nothing was seen yet");
    tab.pick(&[7, 9]);
    let (first, mut other) = (tab.shown().id, Tab::on(&disk, P));
    tab.send(Intent::Again);
    tab.solve_board();

    other.catch_up();
    assert!(other.shown().is_practice);
    assert!(Tab::on(&disk, P).shown().is_practice);
    assert!(!Replay::open(&tab.table.store, &first).unwrap().can_resume());
}

#[test]
fn odds_that_were_only_read_mark_a_game_as_coached() {
    for address in ["#/crossout/arrows", "#/crossout/daily", X] {
        let mut tab = Tab::new(&Disk::default());
        for is_on in [true, false] {
            tab.change_settings(|settings| settings.coach = is_on);
            tab.open(address).unwrap();
        }
        tab.clear_board();
        assert!(tab.result().label.coached, "{address}");
    }
    let mut tab = Tab::on(&Disk::default(), "#/crossout/arrows");
    tab.clear_board();
    tab.send(Intent::Coach(true));
    assert!(
        !tab.result().label.coached,
        "a finished board shows no odds"
    );
}

#[test]
fn coming_back_finds_the_attempt_that_was_left_and_practice_is_taken_up_again() {
    let mut tab = Tab::on(&Disk::default(), crate::P);
    tab.solve_board();
    tab.send(Intent::Again);
    tab.pick(&[7]);
    tab.open(crate::P).unwrap();
    tab.leave_and_return();
    assert!(!tab.cards().label.is_practice);
    tab.send(Intent::Again);
    let label = tab.cards().label;
    assert_eq!((label.is_practice, label.steps), (true, 1));

    tab.open(crate::P).unwrap();
    tab.send(Intent::StartOver);
    let label = tab.cards().label;
    assert_eq!((label.is_practice, label.steps), (true, 0));
}

#[test]
fn practice_that_is_erased_gives_way_to_the_first_attempt() {
    for is_begun_elsewhere in [false, true] {
        let disk = Disk::default();
        let mut tab = Tab::on(&disk, P);
        tab.solve_board();
        tab.send(Intent::Again);
        let mut other = Tab::new(&disk);
        other.table.store.erase();
        if is_begun_elsewhere {
            other.open(P).unwrap();
            other.pick(&[7]);
        }
        tab.hear_of_erasing();
        let label = tab.shown();
        assert_eq!(
            (label.is_practice, label.steps),
            (false, is_begun_elsewhere.into())
        );
    }
}

#[test]
fn practice_has_its_own_day_and_time() {
    let mut tab = Tab::on(&Disk::default(), P);
    tab.solve_board();
    (tab.now.day, tab.now.millis) = (tab.now.day.next(), tab.now.millis + 5000);
    tab.send(Intent::Again);
    let id = tab.shown().id;
    let practice = tab.table.store.game(&id).unwrap();
    assert_eq!(
        (practice.day, practice.began),
        (tab.now.day, tab.now.millis)
    );
}
