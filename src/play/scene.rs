//! All that the page is told. No hidden number or letter is in it, so no component can leak one.

use super::{CrossoutScene, MatchScene, Mode};
use crate::record::{Day, Game, Origin, Record, Settings};
use crate::rules::Place;
use crate::rules::place_match::Phase;

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    SetUp(SetUp),
    Crossout(CrossoutScene),
    Match(MatchScene),
}

/// The screen before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub mode: Mode,
    /// The countries given so far.
    pub chosen: Vec<Place>,
    /// Whether there is a game under way to go back to.
    pub can_return: bool,
}

/// What a game of either kind says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: String,
    pub mode: Mode,
    pub origin: Origin,
    pub day: Day,
    pub names: [String; 2],
    /// Whether the coach has helped.
    pub coached: bool,
    /// Whether the coach is on now.
    pub coach: bool,
    /// The score of the friend who sent the board.
    pub to_beat: Option<i16>,
    pub steps: usize,
    pub is_over: bool,
}

impl Scene {
    /// A game as it stands, with the coach off and nothing asked.
    pub fn of(record: &Record, settings: &Settings) -> Self {
        let label = Label {
            id: record.id.clone(),
            mode: Mode::of(&record.game),
            origin: record.origin,
            day: record.day,
            names: record.names.clone(),
            coached: record.coached,
            coach: false,
            to_beat: None,
            steps: record.game.steps(),
            is_over: record.game.is_over(),
        };
        match &record.game {
            Game::Crossout(game) => Self::Crossout(CrossoutScene::of(game, label, settings)),
            Game::Match(game) => Self::Match(MatchScene::of(game, label, settings)),
        }
    }

    /// How far the game has got, as a text that changes just when other controls are wanted.
    pub fn stage(&self) -> String {
        let (is_board_over, awaits_name, label) = match self {
            Self::Crossout(scene) => (scene.view.outcome.is_some(), false, &scene.label),
            Self::Match(scene) => (
                scene.view.phase == Phase::Over,
                scene.awaits_name,
                &scene.label,
            ),
            Self::SetUp(_) => return String::new(),
        };
        format!("{is_board_over} {awaits_name} {}", label.is_over)
    }

    pub fn label(&self) -> Option<&Label> {
        match self {
            Self::SetUp(_) => None,
            Self::Crossout(scene) => Some(&scene.label),
            Self::Match(scene) => Some(&scene.label),
        }
    }
}
