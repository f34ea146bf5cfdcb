//! Place Match at the table: its scene, and what each intent does to it.

use super::{Advisor, Intent, Label, Mode, Note};
use crate::record::Settings;
use crate::rules::place_match::{
    Action, Contest, Deal, Game, Level, Move, Options, Outcome, Phase, Player, Refusal, Topic, View,
};
use crate::rules::{Dice, Place};

/// How long the computer seems to think before each pick, so that its play can be followed.
const COMPUTER_PACE_MS: u32 = 1100;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchScene {
    pub label: Label,
    pub view: View,
    pub options: Options,
    /// The last move on this board.
    pub last: Option<Move>,
    /// This board's number in the game, from 0.
    pub number: usize,
    /// By [`Player`]: pairs on a shared board, and otherwise turns.
    pub scores: [usize; 2],
    pub outcome: Option<Outcome>,
    /// Whose board is to be dealt now.
    pub awaits_deal: Option<Player>,
    pub awaits_name: bool,
    pub may_stop: bool,
    /// The countries given so far for the next board.
    pub chosen: Vec<Place>,
    /// The answer just given to a mystery, which was right.
    pub named: Option<Place>,
    pub computers_turn: bool,
    /// When to send [`Intent::Wake`], in milliseconds.
    pub wake_after: Option<u32>,
}

impl MatchScene {
    pub(super) fn of(game: &Game, label: Label, settings: &Settings) -> Self {
        let view = game.board().view().clone();
        let computers_turn = computer_to_play(game).is_some();
        Self {
            label,
            options: game.options(),
            last: game.board().moves().last().copied(),
            number: game.boards().count() - 1,
            scores: Player::BOTH.map(|player| game.score(player)),
            outcome: game.outcome(),
            awaits_deal: game.awaits_deal().map(|_| view.player().other()),
            awaits_name: game.awaits_name(),
            may_stop: game.may_stop(),
            chosen: Vec::new(),
            named: match game.actions().last() {
                Some(Action::Name(place)) => Some(place.clone()),
                _ => None,
            },
            computers_turn,
            wake_after: match view.phase {
                Phase::Pause => settings
                    .pause
                    .seconds()
                    .map(|seconds| 1000 * u32::from(seconds)),
                _ => computers_turn.then_some(COMPUTER_PACE_MS),
            },
            view,
        }
    }
}

pub(super) fn options(mode: Mode, settings: &Settings, first: Player) -> Options {
    Options {
        size: settings.match_size,
        turning: settings.turning,
        contest: if mode == Mode::Solo {
            Contest::Solo
        } else {
            settings.contest
        },
        first: if mode == Mode::Solo {
            Player::One
        } else {
            first
        },
        computer: (mode == Mode::Computer).then_some(settings.level),
    }
}

/// Deals the chosen places, and as many of the game's own choosing as the board still wants.
pub(super) fn deal(chosen: &[Place], options: Options, dice: &mut Dice) -> Option<Deal> {
    let mut topics = Vec::new();
    for place in chosen.iter().take(options.size.places()) {
        topics.push(Topic {
            place: place.clone(),
            mystery: false,
        });
    }
    while topics.len() < options.size.places() {
        let place = Place::random(dice);
        if topics
            .iter()
            .all(|topic| topic.place.letters() != place.letters())
        {
            topics.push(Topic {
                place,
                mystery: options.contest == Contest::Solo,
            });
        }
    }
    Deal::random(topics, dice).ok()
}

/// Takes a country for the next board, and deals it once no more are wanted.
pub(super) fn choose(
    intent: &Intent,
    chosen: &mut Vec<Place>,
    options: Options,
    dice: &mut Dice,
) -> Result<Option<Deal>, Note> {
    if let Intent::Country(typed) = intent {
        chosen.push(Place::parse(typed).map_err(Note::Country)?);
        if chosen.len() < options.size.places() {
            return Ok(None);
        }
    }
    Ok(deal(&std::mem::take(chosen), options, dice))
}

pub(super) fn act(
    game: &mut Game,
    intent: &Intent,
    advisor: Option<&mut Advisor>,
    chosen: &mut Vec<Place>,
    dice: &mut Dice,
) -> Result<(), Note> {
    let is_paused = game.board().view().phase == Phase::Pause;
    let action = match intent {
        Intent::Pick(_) | Intent::Hint if computer_to_play(game).is_some() && !is_paused => {
            return Err(Note::ComputersTurn);
        }
        Intent::Pick(at) => Action::Move(Move::Pick(*at)),
        Intent::Continue if is_paused => Action::Move(Move::Continue),
        // A timer from before another tab's move, or from another game, does nothing.
        Intent::Wake(steps) if *steps == game.actions().len() => return wake(game, advisor, dice),
        Intent::Hurry if let Some(advisor) = advisor => {
            while computer_to_play(game).is_some() {
                wake(game, Some(advisor), dice)?;
            }
            return Ok(());
        }
        Intent::Name(typed) => Action::Name(Place::parse_whole(typed).map_err(Note::Country)?),
        Intent::Stop => Action::Stop,
        Intent::Country(_) | Intent::AnyCountry if game.awaits_deal().is_some() => {
            match choose(intent, chosen, game.options(), dice)? {
                Some(deal) => Action::Deal(deal),
                None => return Ok(()),
            }
        }
        Intent::Hint => {
            return advisor
                .and_then(|advisor| (advisor.match_hint)(&mut advisor.analyst, game.board().view()))
                .map(Note::MatchHint)
                .map_or(Ok(()), Err);
        }
        _ => return Ok(()),
    };
    game.play(action).map_err(Note::Match)
}

fn wake(game: &mut Game, advisor: Option<&mut Advisor>, dice: &mut Dice) -> Result<(), Note> {
    let view = game.board().view();
    let next = match (computer_to_play(game), advisor) {
        _ if view.phase == Phase::Pause => Move::Continue,
        (Some(level), Some(advisor)) => {
            let pick = (advisor.computer_pick)(&mut advisor.analyst, view, level, dice);
            Move::Pick(pick.ok_or(Note::Match(Refusal::OutOfPlace))?)
        }
        _ => return Ok(()),
    };
    game.play(Action::Move(next)).map_err(Note::Match)
}

fn computer_to_play(game: &Game) -> Option<Level> {
    let view = game.board().view();
    game.options()
        .computer
        .filter(|_| view.player() == Player::Two && view.phase != Phase::Over)
}
