use crate::record::{Game, Record};
use crate::rules::Country;
use crate::rules::crossout::{self, Outcome};
use crate::rules::place_match::{self, Phase, Player, Seats};

/// A board that is over, and so hides nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finished {
    Crossout(crossout::Board),
    Match(place_match::Board),
}

impl Finished {
    /// A game's finished boards, oldest first.
    pub fn all(game: &Game) -> Vec<Self> {
        match game {
            Game::Crossout(game) => {
                let over = game.boards().filter(|board| board.view().outcome.is_some());
                over.cloned().map(Self::Crossout).collect()
            }
            Game::Match(game) => {
                let over = game
                    .boards()
                    .filter(|board| board.view().phase == Phase::Over);
                over.cloned().map(Self::Match).collect()
            }
        }
    }

    /// The countries that a game adds to the atlas.
    pub fn countries_met(record: &Record) -> Vec<Country> {
        let boards = record.origin.counts().then(|| Self::all(&record.game));
        boards.iter().flatten().flat_map(Self::countries).collect()
    }

    /// Its countries, but for any that is still a mystery.
    pub fn countries(&self) -> Vec<Country> {
        match self {
            Self::Crossout(_) => Vec::new(),
            Self::Match(board) => board.view().countries(),
        }
    }

    pub fn moves(&self) -> usize {
        match self {
            Self::Crossout(board) => board.moves().len(),
            Self::Match(board) => board.moves().len(),
        }
    }

    /// Who played it, unless two shared it.
    pub fn lone_player(&self) -> Option<Player> {
        match self {
            Self::Crossout(_) => Some(Player::One),
            Self::Match(board) => match board.view().seats {
                Seats::Solo => Some(Player::One),
                Seats::Own(player) => Some(player),
                Seats::Shared { .. } => None,
            },
        }
    }

    /// Each guess or turn, with the player who found something by it.
    pub fn finds(&self) -> Vec<Option<Player>> {
        match self {
            Self::Crossout(board) => {
                let guesses = board.view().guesses.iter();
                guesses
                    .map(|guess| guess.is_hit().then_some(Player::One))
                    .collect()
            }
            Self::Match(board) => {
                let turns = board.view().turns.iter();
                turns
                    .map(|turn| turn.is_match().then_some(turn.player))
                    .collect()
            }
        }
    }

    /// Orders the boards of one game: the more, the better worth showing.
    pub(super) fn merit(&self) -> isize {
        match self {
            Self::Crossout(board) => match board.view().outcome {
                Some(Outcome::Won) => 2,
                _ => (!board.view().guesses.is_empty()).into(),
            },
            Self::Match(_) => -self.finds().len().cast_signed(),
        }
    }
}
