//! All that the page is told. No hidden number or letter is in it, so no component can leak one.

use super::{CrossoutScene, Label, MatchScene, Now, Problem, Seating, Stamp, Store, Visit};
use crate::record::{Game, GameId, Mode, Record, Settings};
use crate::rules::Place;
use crate::rules::place_match::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    SetUp(SetUp),
    Crossout(Box<CrossoutScene>),
    Match(Box<MatchScene>),
}

/// The screen before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub mode: Mode,
    /// The countries given so far.
    pub chosen: Vec<Place>,
    /// Who starts a game of two.
    pub first: Player,
    /// Whether there is a game under way to go back to.
    pub can_return: bool,
}

/// What tells one board from another, whatever moves are made on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardId {
    game: GameId,
    number: usize,
    side: usize,
}

impl Scene {
    /// What a visit shows of a game. It depends on nothing else, and changes nothing.
    pub fn at(visit: &Visit, store: &Store, now: Now) -> Result<Option<Self>, Problem> {
        let (draft, settings) = (&visit.spot.draft, store.settings());
        let record = match Seating::at(visit, store, now)? {
            Seating::Empty => return Ok(None),
            Seating::SetUp(mode) => {
                let chosen = draft.chosen(settings.match_size);
                return Ok(Some(Self::SetUp(SetUp {
                    mode,
                    chosen: settings.deck.map_or(chosen, |_| Vec::new()),
                    first: draft.first,
                    can_return: store.current(mode).is_some_and(|it| !it.game.is_over()),
                })));
            }
            Seating::Game(record) => record,
        };
        let settings = record.terms.overrule(settings);
        let label = Label::at(visit.target(), &record, &settings);
        let mut scene = Self::labelled(label, &record.game, &settings);
        if let Self::Match(scene) = &mut scene {
            scene.chosen = draft.at(record.game.steps()).chosen(scene.view.size);
        }
        Ok(Some(scene))
    }

    /// A game as it stands, with the coach off and nothing asked.
    pub fn of(record: &Record, settings: &Settings) -> Self {
        Self::labelled(Label::of(record), &record.game, settings)
    }

    fn labelled(label: Label, game: &Game, settings: &Settings) -> Self {
        match game {
            Game::Crossout(game) => Self::Crossout(CrossoutScene::of(game, label, settings).into()),
            Game::Match(game) => Self::Match(MatchScene::of(game, label, settings).into()),
        }
    }

    pub fn label(&self) -> Option<&Label> {
        match self {
            Self::SetUp(_) => None,
            Self::Crossout(scene) => Some(&scene.label),
            Self::Match(scene) => Some(&scene.label),
        }
    }

    /// The position that a command made on this scene is for.
    pub fn stamp(&self) -> Option<Stamp> {
        self.label().map(Label::stamp)
    }

    pub fn board_id(&self) -> Option<BoardId> {
        let (label, number, side) = match self {
            Self::SetUp(_) => return None,
            Self::Crossout(scene) => (&scene.label, scene.number, scene.view.size.side()),
            Self::Match(scene) => (&scene.label, scene.number, scene.view.size.side()),
        };
        let game = label.id.clone();
        Some(BoardId { game, number, side })
    }

    pub fn as_set_up(&self) -> Option<&SetUp> {
        match self {
            Self::SetUp(set_up) => Some(set_up),
            _ => None,
        }
    }

    pub fn as_crossout(&self) -> Option<&CrossoutScene> {
        match self {
            Self::Crossout(scene) => Some(scene),
            _ => None,
        }
    }

    pub fn as_match(&self) -> Option<&MatchScene> {
        match self {
            Self::Match(scene) => Some(scene),
            _ => None,
        }
    }
}
