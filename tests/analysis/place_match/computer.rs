use facedown::analysis::place_match::{computer_pick, hint};
use facedown::rules::Dice;
use facedown::rules::place_match::{Board, Deal, Level, Move, Phase, Player, Seats};

use super::{TURNINGS, every_deal, mauritius, pick};
use crate::players::{LEVELS, Mean, any_match, play_match, shared};
use crate::{assert_averages, assert_close};

/// 1 if Player 1 has more pairs, −1 if fewer, and 0 for a draw.
fn result(board: &Board) -> i8 {
    board
        .view()
        .pairs(Player::One)
        .cmp(&board.view().pairs(Player::Two)) as i8
}

/// The sum of the results of best play on both sides. Boards that look alike share one hint.
fn sum_of_results(mut boards: Vec<Board>) -> f64 {
    let Some(hint) = hint(boards[0].view()) else {
        return boards.iter().map(|board| f64::from(result(board))).sum();
    };
    boards
        .iter_mut()
        .for_each(|board| pick(board, hint.position));
    let mut sum = 0.0;
    while let Some(view) = boards.first().map(|board| board.view().clone()) {
        sum += sum_of_results(
            boards
                .extract_if(.., |board| *board.view() == view)
                .collect(),
        );
    }
    sum
}

#[test]
fn best_play_on_one_board_gives_the_reference_value_over_every_layout() {
    let deals = every_deal("Mauritius");
    for (turning, expected) in TURNINGS.into_iter().zip([-53.0 / 630.0, -17.0 / 126.0]) {
        let board = |deal: &Deal| Board::new(deal.clone(), turning, shared(Some(4)));
        assert_close(
            sum_of_results(deals.iter().map(board).collect()) / 7560.0,
            expected,
            1e-12,
        );
    }
}

#[test]
fn the_perfect_player_picks_as_the_hint_does_but_for_cards_that_are_alike() {
    let dice = &mut Dice::seeded(3);
    for seats in [Seats::Own(Player::Two), shared(None), shared(Some(4))] {
        for turning in TURNINGS.repeat(10) {
            let mut board = any_match(3, turning, seats, dice);
            while let Some(hint) = hint(board.view()) {
                let view = board.view();
                let picked = computer_pick(view, Level::Perfect, dice);
                assert!(picked.is_none_or(|at| view.seen(at) == view.seen(hint.position)));
                board
                    .play(picked.map_or(Move::Continue, Move::Pick))
                    .unwrap();
            }
        }
    }
}

#[test]
fn two_deals_that_look_the_same_get_the_same_pick() {
    let dice = &mut Dice::seeded(4);
    let mut differing = 0;
    for level in LEVELS.repeat(12) {
        let seats = [Seats::Own(Player::Two), shared(None), shared(Some(4))][dice.below(3)];
        let turning = TURNINGS[dice.below(2)];
        let mut board = any_match(3 + dice.below(2), turning, seats, dice);
        while board.view().phase != Phase::Over {
            let mut faces = board.deal().faces().to_vec();
            let unseen: Vec<_> = (0..faces.len())
                .filter(|&at| board.view().seen(at).is_none())
                .collect();
            for &at in &unseen {
                faces.swap(at, unseen[dice.below(unseen.len())]);
            }
            differing += usize::from(faces != board.deal().faces());
            let mut twin = Board::new(
                Deal::new(board.deal().topics().to_vec(), faces).unwrap(),
                turning,
                seats,
            );
            board
                .moves()
                .iter()
                .for_each(|next| twin.play(*next).unwrap());

            let twins_pick = computer_pick(twin.view(), level, &mut dice.clone());
            let picked = computer_pick(board.view(), level, dice);
            assert_eq!(picked, twins_pick);
            board
                .play(picked.map_or(Move::Continue, Move::Pick))
                .unwrap();
        }
    }
    assert!(differing > 300, "{differing}");
}

#[test]
fn with_no_limit_on_turns_the_perfect_player_never_stalls() {
    let dice = &mut Dice::seeded(5);
    for side in [[3; 20].as_slice(), &[4; 6], &[5]].concat() {
        for turning in TURNINGS {
            let opponent = LEVELS[dice.below(3)];
            let board = play_match(
                any_match(side, turning, shared(None), dice),
                [Level::Perfect, opponent],
                dice,
            );
            let mut seen = vec![false; side * side];
            for turn in &board.view().turns {
                let was_seen = turn
                    .picks
                    .map(|(at, _)| std::mem::replace(&mut seen[at], true));
                assert!(
                    turn.player == Player::Two
                        || turn.pair().is_some()
                        || was_seen.contains(&false)
                );
            }
        }
    }
}

#[test]
fn each_level_beats_the_one_below_and_draws_with_itself() {
    let lead = |levels: [Level; 2]| {
        let (mut lead, dice) = (Mean::default(), &mut Dice::seeded(6));
        for first in Player::BOTH.repeat(150) {
            let seats = Seats::Shared {
                first,
                turns_each: Some(4),
            };
            lead.add(result(&play_match(
                any_match(3, TURNINGS[0], seats, dice),
                levels,
                dice,
            )));
        }
        lead
    };
    for levels in [
        [Level::Fair, Level::Forgetful],
        [Level::Perfect, Level::Fair],
    ] {
        let lead = lead(levels);
        assert!(
            lead.value() > 3.0 * lead.standard_error(),
            "{levels:?}: {}",
            lead.value()
        );
    }
    assert_averages(lead([Level::Fair; 2]), 0.0);
}

#[test]
fn the_fair_player_always_takes_a_pair_from_the_last_two_turns() {
    let board = mauritius(shared(None), &[0, 1, 2, 3, 5]);
    let takes = |level| {
        (0..100)
            .filter(|&seed| computer_pick(board.view(), level, &mut Dice::seeded(seed)) == Some(0))
            .count()
    };
    assert_eq!(takes(Level::Fair), 100);
    assert!((15..55).contains(&takes(Level::Forgetful)));
}

#[test]
fn there_is_no_pick_in_a_pause_or_after_the_end() {
    for picks in [&[0, 1][..], &[0, 5, 4, 7, 6, 8]] {
        let board = mauritius(shared(None), picks);
        for level in LEVELS {
            assert_eq!(
                computer_pick(board.view(), level, &mut Dice::seeded(0)),
                None
            );
        }
    }
}
