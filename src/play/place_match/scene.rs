use super::Mysteries;
use crate::play::Label;
use crate::record::Settings;
use crate::rules::place_match::{Game, Level, Move, Options, Outcome, Phase, Player, Turn, View};
use crate::rules::{Country, Place};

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
    pub mysteries: Mysteries,
    pub computers_turn: bool,
    /// When to send [`Intent::Wake`](super::Intent::Wake), in milliseconds.
    pub wake_after: Option<u32>,
}

/// How far a game has got. Each stage has its own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Picking,
    NamingMystery,
    /// A player is to choose the country of their board.
    ChoosingCountry,
    /// This player's board is next, and the game will choose its countries.
    BeforeBoard(Player),
    Over,
}

impl MatchScene {
    pub(in crate::play) fn of(game: &Game, label: Label, settings: &Settings) -> Self {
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
            mysteries: Mysteries::of(game),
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

    /// Whose go it is: on this board, or else on the next.
    pub fn to_play(&self) -> Option<Player> {
        match self.view.phase {
            Phase::Over => self.awaits_deal,
            Phase::First | Phase::Second(_) | Phase::Pause => Some(self.view.player()),
        }
    }

    pub fn stage(&self) -> Stage {
        match self.awaits_deal {
            _ if self.view.phase != Phase::Over => Stage::Picking,
            _ if self.awaits_name => Stage::NamingMystery,
            Some(player) if !self.label.mode.is_person(player) => Stage::BeforeBoard(player),
            Some(player) if self.view.deck.is_some() || self.label.is_class => {
                Stage::BeforeBoard(player)
            }
            Some(_) => Stage::ChoosingCountry,
            None => Stage::Over,
        }
    }

    /// The countries whose cards end this board: none until it is over and any mystery is out. The
    /// mystery that was settled last comes first, and members of the UN before other places.
    pub fn countries_met(&self) -> Vec<Country> {
        let mut countries = match self.stage() {
            Stage::Picking | Stage::NamingMystery => Vec::new(),
            Stage::ChoosingCountry | Stage::BeforeBoard(_) | Stage::Over => self.view.countries(),
        };
        let latest = self.mysteries.settled.map(|finding| finding.country);
        countries.sort_by_key(|one| (Some(*one) != latest, !one.is_un_member()));
        countries
    }

    /// Whether the computer has won.
    pub fn is_lost(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Won(winner)) if !self.label.mode.is_person(winner))
    }

    /// The turns that found a pair.
    pub fn matched(&self) -> Vec<Turn> {
        let turns = self.view.turns.iter().copied();
        turns.filter(Turn::is_match).collect()
    }
}

pub(super) fn computer_to_play(game: &Game) -> Option<Level> {
    let view = game.board().view();
    let is_its_turn = view.player() == Player::Two && view.phase != Phase::Over;
    game.options().computer.filter(|_| is_its_turn)
}
