//! What each intent does to a game of Crossout.

use super::scene::PROMPTED_GUESSES;
use super::{Event, Intent, Refusal};
use crate::analysis::crossout::hint;
use crate::play::RuleSet;
use crate::rules::Dice;
use crate::rules::crossout::{Action, Deal, Game, Guess, Move, parse_guess};

pub fn act(game: &mut Game, intent: &Intent, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
    let view = game.board().view();
    let rules = RuleSet::of(view.clues);
    match intent {
        Intent::Guess(typed) => make(game, Move::Guess(parse_guess(typed)?)),
        Intent::Show(bound) => make(game, Move::Show(*bound)),
        Intent::Reset if rules.is_run() => {
            let mut events = make(game, Move::Reset)?;
            if !game.is_over() {
                events.push(deal_next(game, dice)?);
            }
            Ok(events)
        }
        Intent::NextBoard => Ok(vec![deal_next(game, dice)?]),
        Intent::NoMore => {
            game.play(Action::Stop)?;
            Ok(vec![Event::Stopped])
        }
        Intent::Exit if rules.is_run() => make(game, Move::Leave),
        Intent::Hint => Ok(hint(view).map(Event::Hinted).into_iter().collect()),
        Intent::Start(_) | Intent::Reset | Intent::Exit => Ok(Vec::new()),
    }
}

pub fn has_taught(game: &Game) -> bool {
    let view = game.board().view();
    RuleSet::of(view.clues).teaches() && view.guesses.len() == PROMPTED_GUESSES
}

fn make(game: &mut Game, next: Move) -> Result<Vec<Event>, Refusal> {
    game.play(Action::Move(next))?;
    let view = game.board().view();
    let made = match next {
        Move::Guess(_) if view.guesses.last().is_some_and(Guess::is_hit) => Some(Event::Hit),
        Move::Guess(_) => Some(Event::Missed),
        Move::Show(_) => Some(Event::BoundShown),
        Move::Reset | Move::Leave => None,
    };
    Ok(made
        .into_iter()
        .chain(view.outcome.map(Event::BoardEnded))
        .collect())
}

fn deal_next(game: &mut Game, dice: &mut Dice) -> Result<Event, Refusal> {
    let deal = Deal::random(game.board().view().size, dice);
    game.play(Action::Deal(deal))?;
    Ok(Event::Dealt)
}
