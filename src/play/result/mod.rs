//! The one result of a game. The ending, the review, statistics and whatever is shared print this.

mod challenge;
mod finished;
mod score;

use super::{Label, Route, Target};
use crate::record::{Game, Origin, Record};
use crate::rules::crossout;
use crate::rules::place_match::mystery::Finding;

pub use challenge::Challenge;
pub use finished::Finished;
pub use score::{Run, Score, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Who played, on which board, with what help, and against which friend's score.
    pub label: Label,
    pub score: Score,
    /// The finished boards, oldest first. There is at least one.
    pub boards: Vec<Finished>,
    /// How its mysteries went, once the last is named or told.
    pub findings: Vec<Finding>,
}

impl GameResult {
    /// A game has a result once its score is settled, and a run once one of its boards is over.
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self {
            score: Score::of(&record.game)?,
            label: Label::of(record),
            boards: Finished::all(&record.game),
            findings: match &record.game {
                Game::Match(game) if game.is_over() => game.findings(),
                _ => Vec::new(),
            },
        })
    }

    pub fn last_board(&self) -> &Finished {
        &self.boards[self.boards.len() - 1]
    }

    /// The board by which the play is judged: a run may end on one that has no guess.
    pub fn last_played(&self) -> &Finished {
        let played = self.boards.iter().rfind(|board| !board.finds().is_empty());
        played.unwrap_or(self.last_board())
    }

    /// Whether it ends on something to celebrate. The computer's win is not.
    pub fn is_win(&self) -> bool {
        match self.score {
            Score::Points { end, .. } => end == Some(crossout::Outcome::Won),
            Score::Turns(_) => true,
            Score::Contest { winner, .. } => {
                winner.is_some_and(|winner| self.label.mode.is_person(winner))
            }
        }
    }

    /// Someone may know the answers of a link's board, so it counts in no statistics.
    pub fn counts(&self) -> bool {
        self.label.origin.counts()
    }

    /// Whether its ending says how full the atlas is.
    pub fn shows_atlas(&self) -> bool {
        self.counts() && matches!(self.score, Score::Turns(_))
    }

    /// Whether it can be sent back as a reply. Practice comes after seeing the answers. A run's
    /// later boards are not the friend's, so it answers after its first, and again at its end.
    pub fn answers_challenge(&self) -> bool {
        let label = &self.label;
        label.verdict.is_some() && !label.is_practice && (self.boards.len() == 1 || label.is_over)
    }

    /// The board that stands for the game when it is shared: the last that was cleared, or the
    /// quickest that a person solved.
    pub fn best_board(&self) -> &Finished {
        let own = self.boards.iter().filter(|board| self.is_own(board));
        own.max_by_key(|board| board.merit())
            .unwrap_or(self.last_board())
    }

    /// A challenge on one of its boards, or on the best if the computer played that one.
    pub fn challenge(&self, board: &Finished) -> Option<Challenge> {
        let board = if self.is_own(board) {
            board
        } else {
            self.best_board()
        };
        Challenge::on(board, &self.label)
    }

    /// Where a friend can play such a game. A mode deals the friend's own choice of cards, so a
    /// deck that was played alone leads to its board, with no score to beat.
    pub fn address_to_share(&self) -> String {
        let Label {
            origin, mode, deck, ..
        } = self.label;
        let board =
            (self.challenge(self.best_board())).filter(|_| deck.is_some() && !mode.has_opponent());
        Route::Play(match (origin, board) {
            (Origin::Daily(day), _) => Target::daily(mode.kind(), Some(day)),
            (_, Some(Challenge { mut link, .. })) => {
                link.terms.to_beat = None;
                Target::Link(link.into())
            }
            (_, None) => Target::Free(mode),
        })
        .address()
    }

    pub(super) fn is_own(&self, board: &Finished) -> bool {
        board
            .lone_player()
            .is_none_or(|who| self.label.mode.is_person(who))
    }
}
