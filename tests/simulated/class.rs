//! Simulated pupils, who remember most of what they see and never peek.

use facedown::analysis;
use facedown::record::{Game, HandIn, Lesson};
use facedown::rules::place_match::{self, Card, Move, Phase};
use facedown::rules::{Dice, crossout};

/// A pupil's games after this many steps in all.
pub fn games(lesson: &Lesson, mut steps: usize, dice: &mut Dice) -> Vec<Game> {
    let mut games = Vec::from_iter(lesson.boards().iter().map(|board| board.game.clone()));
    for game in &mut games {
        while steps > 0 && !game.is_over() {
            step(game, dice);
            steps -= 1;
        }
    }
    games
}

/// A whole lesson, played by the pupil that the seed stands for.
pub fn hand_in(lesson: &Lesson, name: &str, seed: u64) -> HandIn {
    let games = games(lesson, usize::MAX, &mut Dice::seeded(seed));
    HandIn::of_games(lesson, name, &games)
}

fn step(game: &mut Game, dice: &mut Dice) {
    match game {
        Game::Crossout(game) => {
            let action = match analysis::crossout::hint(game.board().view()) {
                None => crossout::Action::Stop,
                Some(hint) => {
                    let slip = if dice.below(4) == 0 { dice.below(4) } else { 0 };
                    crossout::Action::Move(crossout::Move::Guess(hint.number - slip as u16))
                }
            };
            // A refused guess changes nothing, and the pupil tries again.
            _ = game.play(action);
        }
        Game::Match(game) if game.awaits_name() => {
            let topic = game.riddle().unwrap().topic;
            let place = game.board().deal().topics()[topic].place.clone();
            _ = match dice.below(4) {
                0 => game.tell(),
                1 => game.open_clue(),
                _ => game.answer(&place),
            };
        }
        Game::Match(game) => {
            let next = pick(game.board().view(), dice);
            game.play(place_match::Action::Move(next)).unwrap();
        }
    }
}

fn pick(view: &place_match::View, dice: &mut Dice) -> Move {
    let hidden = Vec::from_iter((0..view.cards.len()).filter(|at| view.cards[*at] == Card::Hidden));
    let partner = |first: usize| {
        let face = view.seen(first)?;
        let mut others = hidden.iter().copied();
        others.find(|at| *at != first && view.seen(*at).is_some_and(|other| other.matches(face)))
    };
    let known = match view.phase {
        Phase::Pause => return Move::Continue,
        Phase::Second(first) => partner(first),
        _ => hidden.iter().copied().find(|at| partner(*at).is_some()),
    };
    let unseen = Vec::from_iter(hidden.iter().copied().filter(|at| view.seen(*at).is_none()));
    let any = if unseen.is_empty() || dice.below(5) == 0 {
        &hidden
    } else {
        &unseen
    };
    let remembered = known.filter(|_| dice.below(5) > 0);
    Move::Pick(remembered.unwrap_or(any[dice.below(any.len())]))
}
