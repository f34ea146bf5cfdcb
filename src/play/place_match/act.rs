//! What each intent does to a game of Place Match.

use super::scene::computer_to_play;
use super::{Dealer, Draft, Event, Intent, Refusal, mystery};
use crate::analysis::place_match::Analyst;
use crate::play::gazetteer;
use crate::rules::Dice;
use crate::rules::place_match::{Action, Game, Move, Phase, Player, Seats};

pub fn act(
    game: &mut Game,
    intent: &Intent,
    draft: &mut Draft,
    dealer: &Dealer,
    analyst: &mut Analyst,
    dice: &mut Dice,
) -> Result<Vec<Event>, Refusal> {
    let view = game.board().view();
    let is_paused = view.phase == Phase::Pause;
    let is_computer_next = game.options().computer.is_some() && view.next_to_pick() == Player::Two;
    match intent {
        Intent::Pick(_) | Intent::Hint if computer_to_play(game).is_some() && !is_paused => {
            Err(Refusal::ComputersTurn)
        }
        Intent::Hint if is_paused && is_computer_next => Err(Refusal::ComputerIsNext),
        // Between two players a tap only ends the pause, so the card that is named must wait for that.
        Intent::Hint if is_paused && matches!(view.seats, Seats::Shared { .. }) => {
            let hint = analyst.hint(view).map(Event::Hinted);
            Ok(make(game, Move::Continue)?
                .into_iter()
                .chain(hint)
                .collect())
        }
        Intent::Pick(at) => make(game, Move::Pick(*at)),
        Intent::Continue if is_paused => make(game, Move::Continue),
        Intent::Wake => wake(game, analyst, dice),
        Intent::Hurry => {
            let mut events = Vec::new();
            while computer_to_play(game).is_some() {
                events = wake(game, analyst, dice)?;
            }
            Ok(events)
        }
        Intent::Name(typed) => {
            let given = gazetteer().read_whole(typed).map_err(Refusal::NotAName)?;
            if given.countries().len() > 1 {
                return Err(Refusal::Ambiguous);
            }
            mystery::step(game, |game| game.answer_in(gazetteer(), &given))
        }
        Intent::Clue => mystery::step(game, Game::open_clue),
        Intent::Tell => mystery::step(game, Game::tell),
        Intent::Stop if game.may_stop() => {
            game.play(Action::Stop)?;
            Ok(vec![Event::Stopped])
        }
        Intent::Country(_) | Intent::Remove(_) | Intent::AnyCountry
            if game.awaits_deal().is_some() =>
        {
            deal(game, intent, draft, dealer, dice)
        }
        Intent::Hint => Ok(analyst.hint(view).map(Event::Hinted).into_iter().collect()),
        Intent::Continue
        | Intent::Stop
        | Intent::Country(_)
        | Intent::Remove(_)
        | Intent::AnyCountry => Ok(Vec::new()),
    }
}

/// Deals the next board of Rounds, once no more countries are wanted for it.
fn deal(
    game: &mut Game,
    intent: &Intent,
    draft: &mut Draft,
    dealer: &Dealer,
    dice: &mut Dice,
) -> Result<Vec<Event>, Refusal> {
    let deal = match game.deck() {
        Some(deck) => Some(dealer.deck(deck, game.options().size, game.continent(), dice)),
        None => draft.choose(intent, game.options(), dealer, dice)?,
    };
    let Some(deal) = deal else {
        return Ok(vec![Event::Chosen]);
    };
    game.play(Action::Deal(deal))?;
    Ok(vec![Event::Dealt])
}

/// Ends the pause, or makes the computer's pick.
fn wake(game: &mut Game, analyst: &mut Analyst, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
    let view = game.board().view();
    if view.phase == Phase::Pause {
        return make(game, Move::Continue);
    }
    let Some(level) = computer_to_play(game) else {
        return Ok(Vec::new());
    };
    let pick = analyst.computer_pick(view, level, dice);
    make(
        game,
        Move::Pick(pick.expect("a board in play has a card to pick")),
    )
}

fn make(game: &mut Game, next: Move) -> Result<Vec<Event>, Refusal> {
    let turns_before = game.board().view().turns.len();
    game.play(Action::Move(next))?;
    let view = game.board().view();
    let made = match (view.turns.get(turns_before), view.phase) {
        (Some(turn), _) if turn.is_match() => Event::Matched,
        (Some(_), _) => Event::Missed,
        (None, Phase::Second(_)) => Event::Turned,
        (None, _) => Event::TurnedBack,
    };
    let ended = (view.phase == Phase::Over).then_some(Event::BoardEnded);
    Ok([made].into_iter().chain(ended).collect())
}
