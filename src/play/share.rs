//! Challenges: a finished board, from the start, with a score to beat.

use super::Finished;
use crate::record::{Game, Link};
use crate::rules::crossout::{self, STARTING_POINTS};
use crate::rules::place_match::{self, Options, Seats};

/// A link to the same board for one player. It has a score only if the sender finished it alone.
pub fn challenge(board: &Finished) -> Option<Link> {
    let (game, score) = match board {
        Finished::Crossout(board) => {
            let view = board.view();
            let game = crossout::Game::new(board.deal().clone(), view.clues);
            // The friend starts from 100, whatever the run had brought to this board.
            let points = view.points - view.opening_points + STARTING_POINTS;
            let counts =
                view.all_cleared() || (view.points < 0 && view.opening_points == STARTING_POINTS);
            (Game::Crossout(game), counts.then_some(points))
        }
        Finished::Match(board) => {
            let view = board.view();
            let options = Options {
                size: view.size,
                turning: view.turning,
                ..Options::SOLO
            };
            let game = place_match::Game::new(board.deal().clone(), options).ok()?;
            let alone = !matches!(view.seats, Seats::Shared { .. });
            (Game::Match(game), alone.then_some(view.turns.len() as i32))
        }
    };
    Some(Link {
        game,
        coach: false,
        to_beat: score.and_then(|score| score.try_into().ok()),
    })
}
