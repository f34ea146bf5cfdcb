//! Reviews pinned to the last bit, so that every target is seen to compute the same. They change
//! whenever the coach or the order of a sum does; the other tests say whether they are right.
//!
//! This file uses nothing else in the suite, so that the wasm tests can include it.

use facedown::analysis::{crossout, place_match};
use facedown::rules::place_match::{Level, Phase, Player, Seats, Topic, Turning};
use facedown::rules::{Dice, Place, crossout as grid, place_match as cards};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn the_coach_plays_crossout_the_same_on_every_target() {
    let deal = grid::Deal::random(grid::Size::ALL[3], &mut Dice::seeded(1));
    let lucks = [grid::Clues::None, grid::Clues::Arrows].map(|clues| {
        let mut board = grid::Board::new(deal.clone(), clues);
        while let Some(hint) = crossout::hint(board.view()) {
            board.play(grid::Move::Guess(hint.number)).unwrap();
        }
        crossout::Review::of(&board).unwrap().luck
    });
    assert_eq!(lucks, [21.56758500039679, -12.028361689328712]);
}

#[test]
fn the_computer_plays_place_match_the_same_on_every_target() {
    let topics = ["Uruguay", "Russia"].map(|name| Topic {
        place: Place::parse(name).unwrap(),
        mystery: false,
    });
    let dice = &mut Dice::seeded(1);
    let deal = cards::Deal::random(topics.into(), dice).unwrap();
    let seats = Seats::Shared {
        first: Player::Two,
        turns_each: None,
    };
    let mut board = cards::Board::new(deal, Turning::OneAtATime, seats);
    while board.view().phase != Phase::Over {
        let pick = place_match::computer_pick(board.view(), Level::Perfect, dice);
        board
            .play(pick.map_or(cards::Move::Continue, cards::Move::Pick))
            .unwrap();
    }
    let review = place_match::Review::of(&board, Player::Two).unwrap();
    assert_eq!(
        [review.par, review.luck],
        [10.79695399838257, -1.00773631130774]
    );
}
