//! Which moves may pass another tab's.
//!
//! A move counts only in the position that it was made for. Guesses alone may pass each other:
//! on one board, at the same stakes, each means the same whichever comes first.

use super::{Command, Intent, Seating, Stamp, crossout, place_match};
use crate::record::{Game, Record};
use crate::rules::crossout::{Action, Move};

/// Whether a command still means what it did. `seen` is the game as this tab last showed it.
pub fn still_applies(command: &Command, seen: Option<&Record>, seating: &Seating) -> bool {
    let (seen, is) = match (seen, seating) {
        _ if matches!(command.intent, Intent::Coach(_)) => return true,
        _ if command.stamp != seen.map(Stamp::of) => return false,
        (None, Seating::SetUp(_) | Seating::Empty) => return true,
        (Some(seen), Seating::Game(is)) if seen.id == is.id => (&seen.game, &is.game),
        _ => return false,
    };
    match command.intent {
        Intent::SetUp | Intent::Again | Intent::StartOver => true,
        Intent::Crossout(crossout::Intent::Guess(_)) => guesses_apart(seen, is).is_some(),
        _ => seen == is,
    }
}

pub fn is_timer(intent: &Intent) -> bool {
    *intent == Intent::Match(place_match::Intent::Wake)
}

/// Whether its move is the player's own, and not a timer's or the computer's.
pub fn is_players(intent: &Intent) -> bool {
    !is_timer(intent) && *intent != Intent::Match(place_match::Intent::Hurry)
}

/// `game` with the moves that only `other` has, if they all mean the same there.
pub fn with_moves_of(game: &Game, other: &Game) -> Option<Game> {
    if other.continues(game) {
        return Some(other.clone());
    }
    let (guesses, Game::Crossout(mut joined)) = (guesses_apart(other, game)?, game.clone()) else {
        return None;
    };
    let is_played = |guess: &Action| joined.play(guess.clone()).is_ok();
    (guesses.iter().all(is_played)).then_some(Game::Crossout(joined))
}

/// What only `one` has, if the two differ in nothing but guesses.
fn guesses_apart<'a>(one: &'a Game, other: &Game) -> Option<&'a [Action]> {
    let (Game::Crossout(one), Game::Crossout(other)) = (one, other) else {
        return None;
    };
    let (ours, theirs) = (one.actions(), other.actions());
    let pairs = ours.iter().zip(theirs);
    let shared = pairs.take_while(|(one, other)| one == other).count();
    let is_guess = |action: &Action| matches!(action, Action::Move(Move::Guess(_)));
    let are_alike = one.board().deal() == other.board().deal()
        && ours[shared..].iter().chain(&theirs[shared..]).all(is_guess);
    are_alike.then_some(&ours[shared..])
}

pub fn has_last_guess_of(game: &Game, earlier: &Game) -> bool {
    let (Game::Crossout(game), Game::Crossout(earlier)) = (game, earlier) else {
        return false;
    };
    let (board, earlier) = (game.board(), earlier.board());
    let is_there = |last: &Move| board.moves().contains(last);
    board.deal() == earlier.deal() && earlier.moves().last().is_some_and(is_there)
}
