use crate::play::RuleSet;
use crate::record::Game;
use crate::rules::crossout;
use crate::rules::place_match::{self, Contest, Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// A board of Crossout, or a run of them.
    Points {
        points: i32,
        /// How the latest board ended, unless a run has gone on to another.
        end: Option<crossout::Outcome>,
        /// The finished boards, without those passed over with no guess.
        played: usize,
        cleared: usize,
        /// How far a run got, once it has cleared a board.
        run: Option<Run>,
    },
    /// Place Match, alone.
    Turns(usize),
    /// Place Match, against a friend or the computer.
    Contest {
        /// Nobody, in a draw.
        winner: Option<Player>,
        /// By [`Player`].
        scores: [usize; 2],
        unit: Unit,
    },
}

/// What a contest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Pairs,
    Turns,
}

/// A Classic run. More boards cleared is better, and then more points at the last of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub boards: usize,
    pub points: i32,
}

impl Score {
    /// Whether these are only the points that were kept by giving a board up.
    pub fn was_left(self) -> bool {
        matches!(
            self,
            Self::Points {
                end: Some(crossout::Outcome::Left | crossout::Outcome::Reset),
                ..
            }
        )
    }

    pub(super) fn of(game: &Game) -> Option<Self> {
        match game {
            Game::Crossout(game) => Self::of_crossout(game),
            Game::Match(game) => Self::of_match(game),
        }
    }

    fn of_crossout(game: &crossout::Game) -> Option<Self> {
        game.first_board().view().outcome?;
        let views = || game.boards().map(crossout::Board::view);
        let wins = || views().filter(|view| view.outcome == Some(crossout::Outcome::Won));
        let (latest, cleared) = (game.board().view(), wins().count());
        let run = wins().last().map(|view| Run {
            boards: cleared,
            points: view.points,
        });
        Some(Self::Points {
            points: latest.points,
            end: latest.outcome,
            played: views()
                .filter(|view| view.outcome.is_some() && !view.guesses.is_empty())
                .count(),
            cleared,
            run: run.filter(|_| RuleSet::of(latest.clues).is_run()),
        })
    }

    fn of_match(game: &place_match::Game) -> Option<Self> {
        let scores = Player::BOTH.map(|player| game.score(player));
        let winner = match game.outcome()? {
            Outcome::Solved => return Some(Self::Turns(scores[0])),
            Outcome::Won(player) => Some(player),
            Outcome::Draw => None,
        };
        let unit = match game.options().contest {
            Contest::OneBoard { .. } => Unit::Pairs,
            Contest::Solo | Contest::Rounds(_) => Unit::Turns,
        };
        Some(Self::Contest {
            winner,
            scores,
            unit,
        })
    }

    /// What it adds to the statistics: games or boards played, and those that the first player won.
    pub fn played_and_won(self) -> (usize, usize) {
        match self {
            Self::Points {
                played, cleared, ..
            } => (played, cleared),
            Self::Turns(_) => (1, 1),
            Self::Contest { winner, .. } => (1, (winner == Some(Player::One)).into()),
        }
    }
}
