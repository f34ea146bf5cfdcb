//! Which moves may pass another tab's.
//!
//! A move counts only in the position that it was made for. Guesses alone may pass each other:
//! on one board, at the same stakes, each means the same whichever comes first.

use super::{Intent, crossout, place_match};
use crate::record::Game;
use crate::rules::crossout::{Action, Move};

/// Whether an intent still means what it did. `games` is the game as the player saw it and as it
/// now is, unless another has taken its place.
pub fn still_applies(intent: &Intent, games: Option<(&Game, &Game)>) -> bool {
    match intent {
        // A timer carries the position that it was set for.
        Intent::Coach(_) | Intent::Match(place_match::Intent::Wake(_)) => true,
        Intent::SetUp | Intent::Again | Intent::StartOver => games.is_some(),
        Intent::Crossout(crossout::Intent::Guess(_)) => {
            games.is_some_and(|(seen, is)| differ_only_in_guesses(seen, is))
        }
        _ => games.is_some_and(|(seen, is)| seen == is),
    }
}

/// Whether its move is the player's own, and not a timer's or the computer's.
pub fn is_players(intent: &Intent) -> bool {
    !matches!(
        intent,
        Intent::Match(place_match::Intent::Wake(_) | place_match::Intent::Hurry)
    )
}

pub fn differ_only_in_guesses(one: &Game, other: &Game) -> bool {
    let (Game::Crossout(one), Game::Crossout(other)) = (one, other) else {
        return false;
    };
    let (ours, theirs) = (one.actions(), other.actions());
    let shared = ours
        .iter()
        .zip(theirs)
        .take_while(|(one, other)| one == other)
        .count();
    let is_guess = |action: &Action| matches!(action, Action::Move(Move::Guess(_)));
    one.board().deal() == other.board().deal()
        && ours[shared..].iter().chain(&theirs[shared..]).all(is_guess)
}

pub fn has_last_guess_of(game: &Game, earlier: &Game) -> bool {
    let (Game::Crossout(game), Game::Crossout(earlier)) = (game, earlier) else {
        return false;
    };
    let (board, earlier) = (game.board(), earlier.board());
    let is_there = |last: &Move| board.moves().contains(last);
    board.deal() == earlier.deal() && earlier.moves().last().is_some_and(is_there)
}
