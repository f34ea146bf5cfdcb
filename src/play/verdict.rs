use std::cmp::Ordering;

use crate::record::Game;
use crate::rules::crossout::Outcome;
use crate::rules::place_match::Phase;

/// How a challenge came out. Only a game's first board is the friend's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `Greater` if the player did better than the friend.
    pub lead: Ordering,
    /// A board that is given up is behind any score.
    pub gave_up: bool,
    /// The friend's points or turns.
    pub to_beat: i16,
}

impl Verdict {
    pub(super) fn is_tie(game: &Game, score: i16) -> bool {
        Self::of(game, score).is_some_and(|verdict| verdict.lead.is_eq())
    }

    pub(super) fn of(game: &Game, to_beat: i16) -> Option<Self> {
        let lead = match game {
            Game::Crossout(game) => {
                let view = game.first_board().view();
                match view.outcome? {
                    Outcome::Won | Outcome::Lost => Some(view.points.cmp(&to_beat.into())),
                    Outcome::Reset | Outcome::Left => None,
                }
            }
            Game::Match(game) => {
                let view =
                    Some(game.first_board().view()).filter(|view| view.phase == Phase::Over)?;
                Some(isize::from(to_beat).cmp(&view.turns.len().cast_signed()))
            }
        };
        Some(lead.map_or(Self::given_up(to_beat), |lead| Self {
            lead,
            gave_up: false,
            to_beat,
        }))
    }

    pub(super) fn given_up(to_beat: i16) -> Self {
        Self {
            lead: Ordering::Less,
            gave_up: true,
            to_beat,
        }
    }
}
