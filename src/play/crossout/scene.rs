use crate::play::{Label, RuleSet};
use crate::record::{Guessing, Settings};
use crate::rules::Name;
use crate::rules::crossout::{Action, Game, Move, Outcome, Range, View, parse_guess};

/// The first Arrows board prompts until this many guesses are made.
pub(super) const PROMPTED_GUESSES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CrossoutScene {
    pub label: Label,
    pub rules: RuleSet,
    pub view: View,
    /// The player's name, in a run.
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

/// How far a game has got. Each stage has its own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Guessing,
    BetweenBoards,
    Over,
}

impl CrossoutScene {
    pub(in crate::play) fn of(game: &Game, label: Label, settings: &Settings) -> Self {
        let view = game.board().view().clone();
        let rules = RuleSet::of(view.clues);
        let number = game.boards().count();
        let before = number
            .checked_sub(2)
            .and_then(|index| game.boards().nth(index));
        let teaching = settings.prompts && rules.teaches() && view.outcome.is_none();
        // A run that was saved with no name takes the one in the settings.
        let name = match label.names[0].as_str() {
            "" => settings.name.clone(),
            saved => Name::parse(saved).ok(),
        };
        // A lesson's run ends by itself.
        let stopped = game.actions().last() == Some(&Action::Stop) && label.lesson.is_none();
        Self {
            label,
            rules,
            name: name.filter(|_| rules.is_run()),
            last: game.board().moves().last().copied(),
            before: before.and_then(|board| board.view().outcome),
            number,
            stopped,
            prompt: Some(view.guesses.len()).filter(|made| teaching && *made < PROMPTED_GUESSES),
            view,
        }
    }

    pub fn stage(&self) -> Stage {
        match self.view.outcome {
            None => Stage::Guessing,
            Some(_) if self.label.is_over => Stage::Over,
            Some(_) => Stage::BetweenBoards,
        }
    }

    /// Whether a tap or an arrow key may work out a guess. A lesson can leave that to the pupil.
    pub fn can_aim(&self) -> bool {
        self.rules.shows_ranges() && self.label.guessing != Some(Guessing::Typing)
    }

    /// The most hits that the board can still take: each clears a row and a column.
    pub fn hits_to_go(&self) -> usize {
        let size = self.view.size;
        let live = || self.view.live_cells().map(|(at, _)| at);
        let lines = || 0..size.side();
        let rows = lines().filter(|row| live().any(|at| size.row(at) == *row));
        let columns = lines().filter(|column| live().any(|at| size.column(at) == *column));
        rows.count().min(columns.count())
    }

    /// Whether a live cell with this range could hold a guess that begins as `typed` does.
    pub fn could_hold(range: Range, typed: &str) -> bool {
        let typed = typed.trim();
        let missing = 3usize.saturating_sub(typed.chars().count());
        let finished = |digit: &str| parse_guess(&(typed.to_owned() + &digit.repeat(missing)));
        match (finished("0"), finished("9")) {
            (Ok(least), Ok(most)) => least <= range.high && range.low <= most,
            _ => false,
        }
    }

    /// The different live ranges, lowest first, each with the number of cells that share it.
    pub fn ranges(view: &View) -> Vec<(Range, usize)> {
        let mut ranges = Vec::from_iter(view.live_cells().map(|(_, range)| range));
        // Different live ranges never overlap, so their low ends tell them apart.
        ranges.sort_unstable_by_key(|range| range.low);
        let alike = ranges.chunk_by(|one, next| one == next);
        alike.map(|alike| (alike[0], alike.len())).collect()
    }
}
