//! Simulated players who try anything, legal or not. The suites and `examples/` share them.

use facedown::rules::place_match::{Contest, Level, Options, Player, Topic, Turning};
use facedown::rules::{Dice, Place, crossout, place_match};

pub fn choose<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.below(choices.len())]
}

/// A fresh game of Crossout, of any size, under either rules.
pub fn new_crossout(dice: &mut Dice) -> crossout::Game {
    use crossout::{Clues, Deal, Game, Size};
    let deal = Deal::random(choose(&Size::ALL, dice), dice);
    Game::new(deal, choose(&[Clues::None, Clues::Arrows], dice))
}

/// Something to try next. Nearly half are peeks at the deal, so that boards are won as well as lost.
pub fn crossout_action(game: &crossout::Game, dice: &mut Dice) -> crossout::Action {
    use crossout::{Action, Bound, Deal, Move};
    let deal = game.board().deal();
    Action::Move(match dice.below(100) {
        0 => Move::Leave,
        1 => Move::Reset,
        2..5 => Move::Show(choose(&[Bound::Lower, Bound::Upper], dice)),
        5..10 => return Action::Stop,
        10..15 => return Action::Deal(Deal::random(deal.size(), dice)),
        15..60 => Move::Guess(choose(deal.cells(), dice)),
        _ => Move::Guess(90 + dice.below(220) as u16),
    })
}

/// A fresh game of Place Match, with any options.
pub fn new_match(dice: &mut Dice) -> place_match::Game {
    let options = match_options(dice);
    place_match::Game::new(match_deal(options, dice), options).unwrap()
}

/// Any options for Place Match.
pub fn match_options(dice: &mut Dice) -> Options {
    let rounds = Contest::Rounds(1 + dice.below(4) as u8);
    let play_on = dice.below(2) == 0;
    let mut options = Options {
        size: choose(&place_match::Size::ALL, dice),
        turning: choose(&[Turning::OneAtATime, Turning::Together], dice),
        contest: choose(
            &[Contest::Solo, rounds, Contest::OneBoard { play_on }],
            dice,
        ),
        ..Options::SOLO
    };
    if options.contest != Contest::Solo {
        let levels = [Level::Forgetful, Level::Fair, Level::Perfect];
        options.first = choose(&Player::BOTH, dice);
        options.computer = levels.get(dice.below(6)).copied();
    }
    options
}

/// A deal that suits these options.
pub fn match_deal(options: Options, dice: &mut Dice) -> place_match::Deal {
    let topic = |_| Topic {
        place: Place::random(dice),
        mystery: options.contest == Contest::Solo && dice.below(2) == 0,
    };
    let topics = (0..options.size.places()).map(topic).collect();
    place_match::Deal::random(topics, dice).unwrap()
}

/// Something to try next. Half of the second picks are peeks at the deal, so that boards end.
pub fn match_action(game: &place_match::Game, dice: &mut Dice) -> place_match::Action {
    use place_match::{Action, Card, Move, Phase};
    let (deal, view) = (game.board().deal(), game.board().view());
    let twin_of = |first: usize| {
        let is_twin = |at: &usize| deal.faces()[*at] == deal.faces()[first];
        let mut twins = (0..view.cards.len()).filter(is_twin);
        twins
            .find(|at| view.cards[*at] == Card::Hidden)
            .unwrap_or(first)
    };
    let topic = &deal.topics()[dice.below(deal.topics().len())];
    match (dice.below(100), view.phase) {
        (0, _) | (1..20, Phase::Over) => Action::Stop,
        (1, _) | (20..60, Phase::Over) => Action::Deal(match_deal(game.options(), dice)),
        (2, _) | (60..80, Phase::Over) => Action::Name(topic.place.clone()),
        (80..90, Phase::Over) => Action::Name(Place::random(dice)),
        (3..10, _) | (10..60, Phase::Pause) => Action::Move(Move::Continue),
        (10..55, Phase::Second(first)) => Action::Move(Move::Pick(twin_of(first))),
        _ => Action::Move(Move::Pick(dice.below(view.cards.len() + 1))),
    }
}
