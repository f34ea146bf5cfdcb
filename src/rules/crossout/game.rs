use super::{Board, Clues, Deal, Move, Outcome, Refusal};

/// A step in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go on to another board, after a win or a reset.
    Deal(Deal),
    /// A move on the current board.
    Move(Move),
    /// Turn down another board, and so end the run.
    Stop,
}

/// A Classic run, whose points carry from board to board, or a single board of Arrows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    earlier: Vec<Board>,
    board: Board,
    actions: Vec<Action>,
}

impl Game {
    /// A game at the start of its first board.
    pub fn new(deal: Deal, clues: Clues) -> Self {
        Self {
            earlier: Vec::new(),
            board: Board::new(deal, clues),
            actions: Vec::new(),
        }
    }

    /// The latest board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first board.
    pub fn first_board(&self) -> &Board {
        self.earlier.first().unwrap_or(&self.board)
    }

    /// Every board, oldest first.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.earlier.iter().chain([&self.board])
    }

    /// All that was done since the first deal.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Whether nothing more can be played.
    pub fn is_over(&self) -> bool {
        let view = self.board.view();
        match view.outcome {
            None => false,
            Some(Outcome::Lost | Outcome::Left) => true,
            Some(Outcome::Won | Outcome::Reset) => {
                !view.clues.make_a_run() || self.actions.last() == Some(&Action::Stop)
            }
        }
    }

    /// Takes a step, or refuses it and changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let view = self.board.view();
        match &action {
            Action::Move(next) => self.board.play(*next)?,
            _ if view.outcome.is_none() => return Err(Refusal::OutOfPlace),
            Action::Deal(deal) => {
                let next = Board::with_points(deal.clone(), view.clues, view.points);
                self.earlier.push(std::mem::replace(&mut self.board, next));
            }
            Action::Stop => {}
        }
        self.actions.push(action);
        Ok(())
    }
}
