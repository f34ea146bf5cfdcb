//! Crossout at the table: its scene, and what each intent does to it.

use super::{Advisor, Intent, Label, Mode, Note};
use crate::record::Settings;
use crate::rules::crossout::{Action, Clues, Deal, Game, Move, Outcome, Range, View, parse_guess};
use crate::rules::{Dice, Name};

/// The first Arrows board prompts until this many guesses are made.
pub(super) const PROMPTED_GUESSES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CrossoutScene {
    pub label: Label,
    pub view: View,
    /// The player's name, in a Classic run.
    pub name: Option<Name>,
    /// The last move on this board.
    pub last: Option<Move>,
    /// How the board before this one ended.
    pub before: Option<Outcome>,
    /// This board's number in the run, from 1.
    pub number: usize,
    /// Whether the player has turned down another board.
    pub stopped: bool,
    /// Which of the first board's prompts is due.
    pub prompt: Option<usize>,
}

impl CrossoutScene {
    pub(super) fn of(game: &Game, label: Label, settings: &Settings) -> Self {
        let view = game.board().view().clone();
        let number = game.boards().count();
        let before = number
            .checked_sub(2)
            .and_then(|index| game.boards().nth(index));
        let teaching = settings.prompts && view.clues == Clues::Arrows && view.outcome.is_none();
        Self {
            label,
            name: settings.name.clone().filter(|_| view.clues == Clues::None),
            last: game.board().moves().last().copied(),
            before: before.and_then(|board| board.view().outcome),
            number,
            stopped: game.actions().last() == Some(&Action::Stop),
            prompt: Some(view.guesses.len()).filter(|made| teaching && *made < PROMPTED_GUESSES),
            view,
        }
    }

    /// Whether a live cell with this range could hold a guess that begins as `typed` does.
    pub fn could_hold(range: Range, typed: &str) -> bool {
        let typed = typed.trim();
        let finished = |digit: &str| {
            parse_guess(
                &(typed.to_owned() + &digit.repeat(3usize.saturating_sub(typed.chars().count()))),
            )
        };
        match (finished("0"), finished("9")) {
            (Ok(least), Ok(most)) => least <= range.high && range.low <= most,
            _ => false,
        }
    }

    /// The different live ranges, lowest first, each with the number of cells that share it.
    pub fn ranges(view: &View) -> Vec<(Range, usize)> {
        let mut ranges: Vec<(Range, usize)> = Vec::new();
        for range in view.cells.iter().filter_map(|cell| cell.live()) {
            let at = ranges
                .iter()
                .take_while(|(other, _)| other.low < range.low)
                .count();
            match ranges.get_mut(at) {
                Some((same, cells)) if *same == range => *cells += 1,
                _ => ranges.insert(at, (range, 1)),
            }
        }
        ranges
    }
}

pub(super) fn deal(mode: Mode, settings: &Settings, dice: &mut Dice) -> Game {
    let (size, clues) = match mode {
        Mode::Classic => (settings.classic_size, Clues::None),
        _ => (settings.arrows_size, Clues::Arrows),
    };
    Game::new(Deal::random(size, dice), clues)
}

pub(super) fn act(
    game: &mut Game,
    intent: &Intent,
    advisor: Option<&Advisor>,
    dice: &mut Dice,
) -> Result<(), Note> {
    let view = game.board().view();
    let (size, is_run) = (view.size, view.clues == Clues::None);
    let mut next_board = || Action::Deal(Deal::random(size, dice));
    let action = match intent {
        Intent::Guess(typed) => {
            Action::Move(Move::Guess(parse_guess(typed).map_err(Note::Crossout)?))
        }
        Intent::Show(bound) => Action::Move(Move::Show(*bound)),
        Intent::Reset if is_run => Action::Move(Move::Reset),
        Intent::NextBoard => next_board(),
        Intent::Stop if view.outcome.is_some() => Action::Stop,
        Intent::Stop if is_run => Action::Move(Move::Leave),
        Intent::Hint => {
            return advisor
                .and_then(|advisor| (advisor.crossout_hint)(view))
                .map(Note::CrossoutHint)
                .map_or(Ok(()), Err);
        }
        _ => return Ok(()),
    };
    game.play(action).map_err(Note::Crossout)?;
    if *intent == Intent::Reset && !game.is_over() {
        game.play(next_board()).map_err(Note::Crossout)?;
    }
    Ok(())
}
