//! Simulated players of decks, who try anything, legal or not.

use facedown::rules::{Continent, Dice, deck, place_match};

use crate::simulated::{choose, match_options};

/// A fresh game with any deck and any options.
pub fn new_deck(dice: &mut Dice) -> deck::Game {
    let cards = choose(&deck::Deck::all().collect::<Vec<_>>(), dice);
    let continent = choose(
        &[None, Some(Continent::Africa), Some(Continent::Asia)],
        dice,
    );
    let options = deck::Options::new(cards, continent, match_options(dice));
    deck::Game::new(deck_deal(options, dice), options).unwrap()
}

fn deck_deal(options: deck::Options, dice: &mut Dice) -> deck::Deal {
    deck::Deal::random(options.deck, options.play.size, options.continent, dice).unwrap()
}

/// Something to try next. Half of the second picks are peeks at the deal, so that boards end.
pub fn deck_action(game: &deck::Game, dice: &mut Dice) -> deck::Action {
    use deck::Action;
    use place_match::{Move, Phase};
    let board = game.board();
    let (deal, view) = (board.deal(), board.view());
    let partner_of = |first: usize| {
        let [one, other] = deal
            .positions(deal.faces()[first].unwrap().country)
            .unwrap();
        one + other - first
    };
    match (dice.below(100), view.phase) {
        (0, _) | (1..20, Phase::Over) => Action::Stop,
        (1, _) | (20..60, Phase::Over) => Action::Deal(deck_deal(game.options(), dice)),
        (2..10, _) | (10..60, Phase::Pause) => Action::Move(Move::Continue),
        (10..55, Phase::Second(first)) => Action::Move(Move::Pick(partner_of(first))),
        _ => Action::Move(Move::Pick(dice.below(view.cards.len() + 1))),
    }
}
