use crate::analysis::place_match::Hint;
use crate::rules::place_match::{self, mystery};
use crate::rules::{Country, Place, TypingError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Give a country as typed, for the next board.
    Country(String),
    /// Take one back.
    Remove(Place),
    /// Let the game choose the countries still wanted.
    AnyCountry,
    Pick(usize),
    /// End the pause.
    Continue,
    /// Name a mystery, as typed.
    Name(String),
    /// Open a mystery's next clue.
    Clue,
    /// Be told the mystery that is being asked for.
    Tell,
    /// End the rounds.
    Stop,
    /// The timer of the pause, or of the computer's pace, has run out.
    Wake,
    /// Let the computer finish its own board at once.
    Hurry,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A country was taken, and more are wanted.
    Chosen,
    Dealt,
    /// A turn's first card was picked.
    Turned,
    Matched,
    Missed,
    TurnedBack,
    BoardEnded,
    /// A clue was opened, by asking or by a wrong answer.
    ClueOpened,
    Named,
    Told,
    Stopped,
    Hinted(Hint),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Rules(place_match::Refusal),
    Country(TypingError),
    Mystery(mystery::Refusal),
    /// A mystery's answer is no whole name.
    NotAName(TypingError),
    /// It is the name of more than one country.
    Ambiguous,
    /// This country has been given for the board already.
    AlreadyChosen(Country),
    ComputersTurn,
    /// A hint now would be for the computer's pick.
    ComputerIsNext,
}

impl From<place_match::Refusal> for Refusal {
    fn from(refusal: place_match::Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<TypingError> for Refusal {
    fn from(error: TypingError) -> Self {
        Self::Country(error)
    }
}
