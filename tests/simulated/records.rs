//! Simulated games as they are stored.

use facedown::record::{Day, Game, GameId, Origin, Record, Terms};
use facedown::rules::{Dice, Place, place_match};

use crate::decks::{deck_action, new_deck};
use crate::simulated::{crossout_action, match_action, new_crossout, new_match};

/// Noon on [`Day::FIRST`] in UTC, in milliseconds since 1970.
const FIRST_NOON: u64 = 1_767_268_800_000;
const DAY: u64 = 86_400_000;

/// A fresh game of either kind, with any options.
pub fn new_game(dice: &mut Dice) -> Game {
    match dice.below(6) {
        0..3 => Game::Crossout(new_crossout(dice)),
        3 => Game::Match(new_deck(dice)),
        _ => Game::Match(new_match(dice)),
    }
}

/// The game once it has taken this many steps in all, or is over.
pub fn played(mut game: Game, steps: usize, dice: &mut Dice) -> Game {
    for _ in 0..100_000 {
        if game.is_over() || game.steps() >= steps {
            return game;
        }
        // A refusal changes nothing, and the player tries something else.
        match &mut game {
            Game::Crossout(game) => _ = game.play(crossout_action(game, dice)),
            Game::Match(game) if game.awaits_name() && dice.below(4) > 0 => wonder(game, dice),
            Game::Match(game) if game.deck().is_some() => _ = game.play(deck_action(game, dice)),
            Game::Match(game) => _ = game.play(match_action(game, dice)),
        }
    }
    panic!("the game does not end");
}

/// Tries one of a mystery's own steps.
fn wonder(game: &mut place_match::Game, dice: &mut Dice) {
    _ = match dice.below(6) {
        0 => game.tell(),
        1 | 2 => game.open_clue(),
        _ => game.answer(&Place::random(dice)),
    };
}

/// A record of the game, begun this many days after [`Day::FIRST`].
pub fn record(game: Game, number: usize, days: usize) -> Record {
    Record {
        id: GameId::Other(format!("simulated-{number}")),
        day: (0..days).fold(Day::FIRST, |day, _| day.next()),
        began: FIRST_NOON + days as u64 * DAY + number as u64,
        origin: Origin::Free,
        coached: false,
        terms: Terms::default(),
        names: Default::default(),
        game,
    }
}
