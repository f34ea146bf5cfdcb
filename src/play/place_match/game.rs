use crate::rules::deck;
use crate::rules::place_match::{self, Move, Refusal};

/// A game of Place Match that is being played, with letters or with a deck.
pub enum MatchGame<'a> {
    Letters(&'a mut place_match::Game),
    Deck(&'a mut deck::Game),
}

impl MatchGame<'_> {
    /// Its boards, turns and scores.
    pub(super) fn rules(&self) -> &place_match::Game {
        match self {
            Self::Letters(game) => game,
            Self::Deck(game) => game.stand_in(),
        }
    }

    /// Only letters have mysteries.
    pub(super) fn letters(&mut self) -> Result<&mut place_match::Game, Refusal> {
        match self {
            Self::Letters(game) => Ok(game),
            Self::Deck(_) => Err(Refusal::OutOfPlace),
        }
    }

    pub(super) fn make(&mut self, next: Move) -> Result<(), Refusal> {
        match self {
            Self::Letters(game) => game.play(place_match::Action::Move(next)),
            Self::Deck(game) => game.play(deck::Action::Move(next)),
        }
    }

    pub(super) fn stop(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Letters(game) => game.play(place_match::Action::Stop),
            Self::Deck(game) => game.play(deck::Action::Stop),
        }
    }
}
