use super::Finished;
use crate::play::{Label, Route, Target};
use crate::record::{Day, Game, Link, Mode, Origin, Terms};
use crate::rules::crossout::{self, Outcome};
use crate::rules::place_match::{self, Options, Player};

/// A board that the sender played, for a friend to play alone from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its `to_beat` is the sender's score, where one makes sense.
    pub link: Link,
    /// The day whose board it is, if it is a daily.
    pub day: Option<Day>,
    /// Whose score that is.
    pub player: Player,
}

impl Challenge {
    /// A daily's is its own address, so that the friend has one attempt at it.
    pub fn address(&self) -> String {
        let Link { game, terms } = &self.link;
        let target = match self.day {
            Some(day) => Target::Daily {
                kind: Mode::of(game).kind(),
                day: Some(day),
                to_beat: terms.to_beat,
            },
            None => Target::Link(self.link.clone().into()),
        };
        Route::Play(target).address()
    }

    pub(super) fn on(board: &Finished, label: &Label) -> Option<Self> {
        let (game, score) = match board {
            Finished::Crossout(board) => {
                let game = crossout::Game::new(board.deal().clone(), board.view().clues);
                (Game::Crossout(game), points_from_the_start(board))
            }
            Finished::Match(board) => {
                let view = board.view();
                let options = Options {
                    size: view.size,
                    turning: view.turning,
                    ..Options::SOLO
                };
                let game = place_match::Game::new(board.deal().clone(), options).ok()?;
                (Game::Match(game), view.turns.len().try_into().ok())
            }
        };
        // Practice comes after seeing the answers, and a shared board's turns are nobody's own.
        let is_fair = !label.is_practice && board.lone_player().is_some();
        Some(Self {
            link: Link {
                game,
                terms: Terms::challenge(score.filter(|_| is_fair)),
            },
            day: match label.origin {
                Origin::Daily(day) => Some(day),
                Origin::Free | Origin::Link => None,
            },
            player: board.lone_player().unwrap_or(Player::One),
        })
    }
}

/// What the same moves make of the 100 points that a friend starts with, if they end the same way.
fn points_from_the_start(board: &crossout::Board) -> Option<i16> {
    let mut again = crossout::Board::new(board.deal().clone(), board.view().clues);
    for made in board.moves() {
        again.play(*made).ok()?;
    }
    let end = again.view().outcome;
    let is_played_out = matches!(end, Some(Outcome::Won | Outcome::Lost));
    let points = again.view().points.try_into().ok();
    points.filter(|_| is_played_out && end == board.view().outcome)
}
