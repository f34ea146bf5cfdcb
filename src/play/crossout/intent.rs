use crate::analysis::crossout::Hint;
use crate::rules::NameError;
use crate::rules::crossout::{self, Bound, Choice, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Start from the set-up screen. A run wants its player's name, as typed.
    Start(String),
    /// Guess a number, as typed.
    Guess(String),
    Show(Bound),
    Reset,
    /// Play another board of a run.
    NextBoard,
    /// Turn it down.
    NoMore,
    /// Leave a board, which ends its run.
    Exit,
    Hint,
}

impl Intent {
    /// What a choice from Classic's menu does. Guessing has yet to be given its number.
    pub fn of(choice: Choice) -> Option<Self> {
        match choice {
            Choice::ShowLower => Some(Self::Show(Bound::Lower)),
            Choice::ShowUpper => Some(Self::Show(Bound::Upper)),
            Choice::Guess => None,
            Choice::Reset => Some(Self::Reset),
            Choice::Exit => Some(Self::Exit),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Hit,
    Missed,
    BoundShown,
    BoardEnded(Outcome),
    Dealt,
    /// The player has turned down another board.
    Stopped,
    Hinted(Hint),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Rules(crossout::Refusal),
    Name(NameError),
}

impl From<crossout::Refusal> for Refusal {
    fn from(refusal: crossout::Refusal) -> Self {
        Self::Rules(refusal)
    }
}
