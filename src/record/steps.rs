//! A game as its first deal and a list of steps, for comparing two games and taking steps back.

use super::Game;
use crate::rules::place_match::mystery;
use crate::rules::{crossout, place_match};

#[derive(Clone, PartialEq, Eq)]
enum Step {
    Crossout(crossout::Action),
    Match(place_match::Action),
    Mystery(mystery::Step),
}

impl Game {
    /// The same options and first deal, with no step taken.
    pub fn unplayed(&self) -> Self {
        match self {
            Self::Crossout(game) => {
                let first = game.first_board();
                Self::Crossout(crossout::Game::new(
                    first.deal().clone(),
                    first.view().clues,
                ))
            }
            Self::Match(game) => {
                let deal = game.first_board().deal().clone();
                let mut fresh = place_match::Game::new(deal, game.options())
                    .expect("the same deal and options have made a game before");
                if game.knows_continent() {
                    fresh.give_continent();
                }
                Self::Match(fresh.within(game.continent()))
            }
        }
    }

    /// The same game as it stood after its first `steps` steps.
    pub fn rewound(&self, steps: usize) -> Self {
        let mut game = self.unplayed();
        for step in self.history().into_iter().take(steps) {
            game.take(step)
                .expect("a game's own steps can be taken again");
        }
        game
    }

    /// Whether this is `earlier`, perhaps with more steps.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.history().starts_with(&earlier.history()) && self.unplayed() == earlier.unplayed()
    }

    /// This game, whose last step is a deal, with the first deal of `other` in its place.
    pub(super) fn with_deal_of(&self, other: &Self) -> Option<Self> {
        let mut game = self.rewound(self.steps().checked_sub(1)?);
        game.take(match other {
            Self::Crossout(other) => {
                Step::Crossout(crossout::Action::Deal(other.first_board().deal().clone()))
            }
            Self::Match(other) => Step::Match(place_match::Action::Deal(
                other.first_board().deal().clone(),
            )),
        })?;
        Some(game)
    }

    /// As many of its steps as version 1 has words for, if that can hold its deal.
    pub(super) fn for_version_one(&self) -> Option<Self> {
        let is_known = |step: &&Step| !matches!(step, Step::Mystery(_));
        let game = self.rewound(self.history().iter().take_while(is_known).count());
        (game.version() == super::Version::One).then_some(game)
    }

    fn history(&self) -> Vec<Step> {
        match self {
            Self::Crossout(game) => game.actions().iter().cloned().map(Step::Crossout).collect(),
            Self::Match(game) => {
                let mut steps = Vec::new();
                for (earlier, action) in game.actions().iter().enumerate() {
                    steps.push(Step::Match(action.clone()));
                    steps.extend(game.steps_after(earlier + 1).cloned().map(Step::Mystery));
                }
                steps
            }
        }
    }

    fn take(&mut self, step: Step) -> Option<()> {
        match (self, step) {
            (Self::Crossout(game), Step::Crossout(action)) => game.play(action).ok(),
            (Self::Match(game), Step::Match(action)) => game.play(action).ok(),
            (Self::Match(game), Step::Mystery(step)) => game.take(step).ok(),
            _ => None,
        }
    }
}
