//! One board, by example.

use facedown::rules::place_match::{
    Board, Card, Deal, DealError, Face, Move, Phase, Player, Refusal, Seats, Size, Turning,
};
use facedown::rules::{Dice, Letter};

use super::{EXAMPLE, deal, faces, moves, topics};

fn played(deal: Deal, turning: Turning, seats: Seats, script: &str) -> Board {
    let mut board = Board::new(deal, turning, seats);
    moves(script).for_each(|next| board.play(next).unwrap());
    board
}

fn example(turning: Turning, seats: Seats, script: &str) -> Board {
    played(deal("Mauritius", EXAMPLE), turning, seats, script)
}

fn solo(script: &str) -> Board {
    example(Turning::OneAtATime, Seats::Solo, script)
}

/// `#` is face down and `*` picked; a small letter or `?` is up, and a capital is matched.
fn picture(board: &Board) -> String {
    let symbol = |card: &Card| match *card {
        Card::Hidden => '#',
        Card::Picked => '*',
        Card::Up(Face::Empty) => '?',
        Card::Up(Face::Letter(letter)) => letter.as_char().to_ascii_lowercase(),
        Card::Matched(letter, _) => letter.as_char(),
        other => panic!("{other:?} is of a deck"),
    };
    board.view().cards.iter().map(symbol).collect()
}

#[test]
fn a_solo_board_shows_this_after_these_picks() {
    for (script, shown, phase, turns) in [
        ("", "#########", Phase::First, 0),
        ("7", "######m##", Phase::Second(6), 0),
        ("79", "######M#M", Phase::First, 1),
        ("79 12", "u?####M#M", Phase::Pause, 2),
        ("79 12.", "######M#M", Phase::First, 2),
        ("23", "#??######", Phase::Pause, 1),
        ("12 5", "####a####", Phase::Second(4), 1),
        ("12 16", "U####U###", Phase::First, 2),
        ("79 16 58", "U???AUMAM", Phase::Over, 3),
    ] {
        let board = solo(script);
        let found = (
            picture(&board),
            board.view().phase,
            board.view().turns.len(),
        );
        assert_eq!(found, (shown.into(), phase, turns), "{script}");
    }
}

#[test]
fn these_moves_are_refused() {
    for (script, next, refusal) in [
        ("7", Move::Pick(6), Refusal::Picked(6)),
        ("79", Move::Pick(6), Refusal::Matched(6)),
        ("79 1", Move::Pick(8), Refusal::Matched(8)),
        ("79 12", Move::Pick(8), Refusal::Matched(8)),
        ("", Move::Pick(9), Refusal::NoCard),
        ("", Move::Continue, Refusal::OutOfPlace),
        ("7", Move::Continue, Refusal::OutOfPlace),
        ("79 16 58", Move::Pick(1), Refusal::Over),
    ] {
        assert_eq!(solo(script).play(next), Err(refusal), "{script}");
    }
}

#[test]
fn turning_both_together_shows_nothing_until_both_are_picked() {
    let together = |script| example(Turning::Together, Seats::Solo, script);
    assert_eq!(picture(&together("7")), "######*##");
    assert_eq!(together("7").view().seen(6), None);
    assert_eq!(picture(&together("71")), "u#####m##");
}

#[test]
fn with_two_players_a_pick_during_the_pause_only_ends_it() {
    let shared = Seats::Shared {
        first: Player::Two,
        turns_each: None,
    };
    for seats in [shared, Seats::Own(Player::Two)] {
        let after = |script| example(Turning::OneAtATime, seats, script);
        assert_eq!(after("12").view().player(), Player::Two);
        assert_eq!(after("12 5").view(), after("12.").view());
        assert_eq!(after("79 12 7").view(), after("79 12.").view());
    }
}

#[test]
fn any_two_of_four_equal_letters_are_a_pair() {
    for script in ["12 34 56", "13 24 56", "14 23 56"] {
        let board = played(
            deal("Uruguay", "UUUURR..."),
            Turning::OneAtATime,
            Seats::Solo,
            script,
        );
        assert_eq!(picture(&board), "UUUURR???");
        assert!(board.view().is_solved());
    }
}

#[test]
fn larger_boards_use_more_countries() {
    let shape = |side| Size::new(side).map(|size| (size.cards(), size.places(), size.pairs()));
    let expected = [
        None,
        Some((9, 1, 3)),
        Some((16, 2, 6)),
        Some((25, 4, 12)),
        None,
    ];
    assert_eq!([2, 3, 4, 5, 6].map(shape), expected);
    let letters = deal("Peru Chad", "PERCHA..PERCHA..").letters();
    assert!(
        letters
            .into_iter()
            .map(Letter::as_char)
            .eq("ACEHPR".chars())
    );
}

#[test]
fn a_written_deal_is_checked() {
    for layout in [
        "MAUMAU..",
        "MAUMAU....",
        "MAUMA....",
        "MAUMAUM..",
        "MAUMAUXX.",
        "MMMAAU...",
    ] {
        assert_eq!(
            Deal::new(topics("Mauritius"), faces(layout)),
            Err(DealError::Faces)
        );
    }
    for (names, count) in [("", 0), ("Peru Chad Fiji", 3)] {
        let error = Err(DealError::PlaceCount(count));
        assert_eq!(Deal::new(topics(names), faces(EXAMPLE)), error);
        assert_eq!(Deal::random(topics(names), &mut Dice::seeded(1)), error);
    }
}
