//! Simulated players of decks, who try anything, legal or not.

use facedown::rules::place_match::{Action, Deck, Game, Move, Phase};
use facedown::rules::{Continent, Dice};

use crate::simulated::{choose, match_options};

/// A fresh game with any deck and any options.
pub fn new_deck(dice: &mut Dice) -> Game {
    let deck = choose(&Deck::all().collect::<Vec<_>>(), dice);
    let continent = choose(
        &[None, Some(Continent::Africa), Some(Continent::Asia)],
        dice,
    );
    let options = match_options(dice);
    let deal = deck.deal(options.size, continent, dice).unwrap();
    Game::new(deal, options).unwrap().within(continent)
}

/// Something to try next. Half of the second picks are peeks at the deal, so that boards end.
pub fn deck_action(game: &Game, dice: &mut Dice) -> Action {
    let (deal, view) = (game.board().deal(), game.board().view());
    let partner_of = |first: usize| {
        let country = deal.faces()[first].country().unwrap();
        let [one, other] = deal.positions(country).unwrap();
        one + other - first
    };
    match (dice.below(100), view.phase) {
        (0, _) | (1..20, Phase::Over) => Action::Stop,
        (1, _) | (20..60, Phase::Over) => {
            let deck = game.deck().unwrap();
            Action::Deal(deck.deal(view.size, game.continent(), dice).unwrap())
        }
        (2..10, _) | (10..60, Phase::Pause) => Action::Move(Move::Continue),
        (10..55, Phase::Second(first)) => Action::Move(Move::Pick(partner_of(first))),
        _ => Action::Move(Move::Pick(dice.below(view.cards.len() + 1))),
    }
}
