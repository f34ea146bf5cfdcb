use facedown::analysis::place_match::{Hint, Reason, hint, par};
use facedown::rules::Dice;
use facedown::rules::place_match::{Board, Card, Deal, Face, Level, Move, Phase, Seats};

use super::{TURNINGS, after, mauritius, pick, shuffled, topic, written};
use crate::assert_close;
use crate::players::{any_match, play_match, shared};

fn advice(board: &Board) -> (usize, Reason) {
    let Hint { position, reason } = hint(board.view()).unwrap();
    (position, reason)
}

#[test]
fn par_matches_the_reference_values() {
    let rows: [(&[&str], [f64; 2]); 4] = [
        (&["Mauritius"], [1079.0 / 180.0, 559.0 / 84.0]),
        (&["Uruguay"], [7223.0 / 1260.0, 1565.0 / 252.0]),
        (
            &["Mauritius", "Belgium"],
            [3613598.0 / 315315.0, 23841.0 / 1820.0],
        ),
        (
            &["Mauritius", "Belgium", "Chile", "Togo"],
            [4652387368.0 / 239028075.0, 588.0 / 25.0],
        ),
    ];
    for (names, values) in rows {
        for (turning, expected) in TURNINGS.into_iter().zip(values) {
            let board = Board::new(shuffled(names, &mut Dice::seeded(0)), turning, Seats::Solo);
            assert_close(par(board.view()).unwrap(), expected, 1e-9);
        }
    }
}

#[test]
fn par_stays_the_same_through_a_game() {
    for picks in [&[0, 1, 5][..], &[0, 5, 4, 7, 6, 8]] {
        assert_close(
            par(mauritius(Seats::Solo, picks).view()).unwrap(),
            1079.0 / 180.0,
            1e-9,
        );
    }
}

#[test]
fn a_mystery_has_no_par_until_it_is_solved() {
    let deal = written(topic("Uruguay", true), "UUUURR...");
    assert_eq!(
        par(after(deal.clone(), Seats::Solo, &[0, 1, 2, 3]).view()),
        None
    );
    let solved = after(deal, Seats::Solo, &[0, 1, 2, 3, 4, 5]);
    assert_close(par(solved.view()).unwrap(), 7223.0 / 1260.0, 1e-9);
    assert_eq!(hint(solved.view()), None);
}

#[test]
fn a_hint_does_not_tell_whether_a_mystery_repeats_a_letter() {
    let seen = [0, 1, 2, 3];
    let hint_for = |name, mystery, layout| {
        advice(&after(
            written(topic(name, mystery), layout),
            Seats::Solo,
            &seen,
        ))
    };
    // Told of four Us, best play keeps two seen ones to match the other two as they turn up.
    assert_eq!(hint_for("Uruguay", false, "U.U.RRUU."), (4, Reason::New));
    assert_eq!(hint_for("Uruguay", true, "U.U.RRUU."), (0, Reason::Pair));
    assert_eq!(hint_for("Mauritius", true, "U.U.MMAA."), (0, Reason::Pair));
}

#[test]
fn hints_name_the_card_and_the_reason() {
    assert_eq!(advice(&mauritius(Seats::Solo, &[])), (0, Reason::New));
    assert_eq!(advice(&mauritius(Seats::Solo, &[0])), (1, Reason::New));
    assert_eq!(
        advice(&mauritius(Seats::Solo, &[0, 1, 5])),
        (0, Reason::Partner)
    );
    assert_eq!(
        advice(&mauritius(Seats::Solo, &[0, 1, 2, 5])),
        (0, Reason::Pair)
    );
}

#[test]
fn in_a_pause_the_hint_is_for_the_player_whose_turn_comes() {
    for picks in [&[0, 5, 4, 1][..], &[0, 5, 1, 2, 4, 6], &[4, 6, 0, 5, 1, 2]] {
        let mut board = mauritius(shared(Some(4)), picks);
        let during = advice(&board);
        board.play(Move::Continue).unwrap();
        assert_eq!(advice(&board), during);
    }
}

/// Checks the hint before each pick of a finished game, and counts the reasons.
fn check_reasons(game: &Board, given: &mut [usize; 4]) {
    let mut board = Board::new(game.deal().clone(), game.view().turning, game.view().seats);
    for &next in game.moves() {
        let (view, (position, reason)) = (board.view(), advice(&board));
        let face = view.seen(position);
        let is_twin = |at: usize| {
            let is_free = !matches!(view.cards[at], Card::Matched(..));
            at != position
                && is_free
                && view.seen(at) == face
                && matches!(face, Some(Face::Letter(_)))
        };
        assert!(match (reason, view.phase) {
            (Reason::Pair, Phase::First | Phase::Pause) => (0..view.cards.len()).any(is_twin),
            (Reason::Partner, Phase::Second(first)) => is_twin(first),
            (Reason::New, _) => face.is_none(),
            (Reason::Safe, _) => face.is_some(),
            _ => false,
        });
        given[reason as usize] += 1;
        pick(&mut board.clone(), position);
        board.play(next).unwrap();
    }
}

#[test]
fn a_hint_can_be_played_and_its_reason_is_true() {
    let mut given = [0; 4];
    let dice = &mut Dice::seeded(2);
    for seats in [
        Seats::Solo,
        shared(None),
        shared(Some(4)),
        shared(Some(100)),
    ] {
        for side in [3, 3, 3, 3, 3, 3, 4, 4, 5] {
            let turning = TURNINGS[dice.below(2)];
            let fresh = any_match(side, turning, seats, dice);
            let mut topics = fresh.deal().topics().to_vec();
            for topic in &mut topics {
                topic.mystery = seats == Seats::Solo && dice.below(2) == 0;
            }
            let deal = Deal::random(topics, dice).unwrap();
            let game = play_match(
                Board::new(deal, turning, seats),
                [Level::Forgetful, Level::Fair],
                dice,
            );
            check_reasons(&game, &mut given);
        }
    }
    assert!(given.iter().all(|count| *count > 10), "{given:?}");
}
