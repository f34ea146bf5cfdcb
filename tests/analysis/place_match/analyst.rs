use facedown::analysis::place_match::{Analyst, computer_pick, hint, par};
use facedown::rules::Dice;
use facedown::rules::place_match::{Board, Level, Move, Phase, Player, Seats, Turning, View};

use super::{TURNINGS, shuffled};
use crate::players::{any_match, play_match, shared};

const MOST_STATES: [&str; 4] = ["Brunei", "Turkmenistan", "Eritrea", "Burundi"];

/// Studies a view to the end, and gives the number of slices.
fn study(analyst: &mut Analyst, view: &View) -> usize {
    (1..1000).find(|_| analyst.study(view)).unwrap()
}

#[test]
fn the_hardest_board_is_solved_in_many_slices_to_the_same_bits() {
    for turning in TURNINGS {
        let deal = shuffled(&MOST_STATES, &mut Dice::seeded(0));
        let board = Board::new(deal, turning, Seats::Solo);
        let mut analyst = Analyst::new();
        assert!(study(&mut analyst, board.view()) > 10);
        assert_eq!(study(&mut analyst, board.view()), 1);
        assert_eq!(analyst.par(board.view()), par(board.view()));
    }
}

#[test]
fn a_study_that_is_broken_off_spoils_no_answer() {
    let deal = shuffled(&MOST_STATES, &mut Dice::seeded(0));
    let board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
    let mut analyst = Analyst::new();
    assert!(!analyst.study(board.view()));
    assert_eq!(analyst.par(board.view()), par(board.view()));
}

#[test]
fn a_board_whose_turns_have_run_out_needs_no_study() {
    let dice = &mut Dice::seeded(1);
    let board = any_match(3, TURNINGS[0], shared(Some(4)), dice);
    let board = play_match(board, [Level::Forgetful; 2], dice);
    let pairs = Player::BOTH.map(|player| board.view().pairs(player));
    assert!(pairs[0] + pairs[1] < 3);
    assert!(Analyst::new().study(board.view()));
}

#[test]
fn one_analyst_advises_game_after_game_as_a_new_one_would() {
    let (mut analyst, dice) = (Analyst::new(), &mut Dice::seeded(3));
    for (side, seats) in [(3, shared(Some(4))), (4, shared(None)), (4, Seats::Solo)] {
        // The same deal for both, so that only the turning tells the boards apart.
        let deal = any_match(side, TURNINGS[0], seats, dice).deal().clone();
        for turning in TURNINGS {
            let mut board = Board::new(deal.clone(), turning, seats);
            while board.view().phase != Phase::Over {
                let view = board.view();
                analyst.study(view);
                assert_eq!(analyst.hint(view), hint(view));
                assert_eq!(
                    analyst.computer_pick(view, Level::Perfect, &mut dice.clone()),
                    computer_pick(view, Level::Perfect, &mut dice.clone())
                );
                let pick = computer_pick(view, Level::Fair, dice);
                board.play(pick.map_or(Move::Continue, Move::Pick)).unwrap();
            }
        }
    }
}
