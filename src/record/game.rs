use super::seal::Version;
use super::words::Words;
use crate::rules::crossout;
use crate::rules::place_match::{self, Deck};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Crossout(crossout::Game),
    Match(place_match::Game),
}

impl Game {
    pub fn place_match(&self) -> Option<&place_match::Game> {
        match self {
            Self::Crossout(_) => None,
            Self::Match(game) => Some(game),
        }
    }

    pub fn deck(&self) -> Option<Deck> {
        self.place_match()?.deck()
    }

    /// How many steps were taken since the first deal.
    pub fn steps(&self) -> usize {
        match self {
            Self::Crossout(game) => game.actions().len(),
            Self::Match(game) => game.steps(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Crossout(game) => game.is_over(),
            Self::Match(game) => game.is_over(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.steps() > 0 && !self.is_over()
    }

    /// Whether the score is settled, though a mystery may still wait for its name.
    pub fn has_result(&self) -> bool {
        match self {
            Self::Crossout(game) => game.is_over(),
            Self::Match(game) => game.outcome().is_some(),
        }
    }

    /// Whether knowing its first board can no longer help. A run may go on to others.
    pub fn is_settled(&self) -> bool {
        match self {
            Self::Crossout(game) => game.first_board().view().outcome.is_some(),
            Self::Match(game) => game.is_over(),
        }
    }

    /// Turns down another board, if a Classic run is offering one.
    pub fn end_run(&mut self) {
        if let Self::Crossout(game) = self {
            _ = game.play(crossout::Action::Stop);
        }
    }

    /// Its first deal as a word, which is in the save of every game that has that board.
    pub fn first_deal(&self) -> String {
        let words = self.unplayed().write();
        words.rsplit(' ').next().unwrap_or_default().into()
    }

    /// How many boards have been dealt.
    pub fn boards(&self) -> usize {
        match self {
            Self::Crossout(game) => game.boards().count(),
            Self::Match(game) => game.boards().count(),
        }
    }

    /// The lowest version that has its words.
    pub(super) fn version(&self) -> Version {
        match self {
            Self::Match(game) if game.steps() > game.actions().len() => Version::Two,
            Self::Match(game) if game.knows_continent() || game.deck().is_some() => Version::Two,
            Self::Crossout(_) | Self::Match(_) => Version::One,
        }
    }

    /// Each step is exactly one word, after the options and the first deal.
    pub(super) fn write(&self) -> String {
        match self {
            Self::Crossout(game) => format!("crossout {}", super::crossout::write(game)),
            Self::Match(game) => match game.deck() {
                None => format!("match {}", super::place_match::write(game)),
                Some(_) => format!("deck {}", super::deck::write(game)),
            },
        }
    }

    pub(super) fn read(words: &mut Words) -> Option<Self> {
        match words.next()? {
            "crossout" => super::crossout::read(words).map(Self::Crossout),
            "match" => super::place_match::read(words).map(Self::Match),
            "deck" => super::deck::read(words).map(Self::Match),
            _ => None,
        }
    }
}
