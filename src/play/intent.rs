use crate::analysis;
use crate::rules::crossout::Bound;
use crate::rules::{NameError, PlaceError, crossout, place_match};

/// What a player wants, however they asked: by a tap, a key or a timer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Go to the set-up screen, or (`false`) back from it.
    SetUp(bool),
    /// Start a game of Crossout from its set-up screen; Classic wants the name as typed.
    Start(String),
    /// Give a country as typed, for the next board.
    Country(String),
    /// Let the game choose the countries still wanted.
    AnyCountry,
    /// Play again, once a game is over; a link's board at any time.
    Again,
    Guess(String),
    Show(Bound),
    Reset,
    /// Play another board of a Classic run.
    NextBoard,
    /// End the run or the rounds, or skip the naming of a mystery.
    Stop,
    Pick(usize),
    Continue,
    /// Name a mystery, as typed.
    Name(String),
    /// A timer that was set when the game had this many steps has run out.
    Wake(usize),
    /// Let the computer finish its own board at once.
    Hurry,
    Hint,
    Coach(bool),
}

/// An answer to an intent that made no move.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Crossout(crossout::Refusal),
    Match(place_match::Refusal),
    Name(NameError),
    Country(PlaceError),
    ComputersTurn,
    Coach(bool),
    CrossoutHint(analysis::crossout::Hint),
    MatchHint(analysis::place_match::Hint),
}
