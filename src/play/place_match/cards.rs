//! The cards as the page draws and speaks them, whether they hold letters or a deck.

use crate::rules::deck::{self, Side};
use crate::rules::place_match::{self, Player};
use crate::rules::{Country, Letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Letter(Letter),
    Empty,
    Flag(Country),
    Name(Country),
    Capital(Country),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// The middle square of a deck's board, which is no card.
    Gap,
    Hidden,
    /// Picked, but face down until the second is picked.
    Picked,
    Up(Face),
    Matched(Face, Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub player: Player,
    /// The two positions, in the order picked, and what each showed.
    pub picks: [(usize, Face); 2],
    pub is_match: bool,
}

impl Face {
    pub fn country(self) -> Option<Country> {
        match self {
            Self::Letter(_) | Self::Empty => None,
            Self::Flag(country) | Self::Name(country) | Self::Capital(country) => Some(country),
        }
    }
}

impl Card {
    /// What it shows, if it is face up.
    pub fn face(self) -> Option<Face> {
        match self {
            Self::Gap | Self::Hidden | Self::Picked => None,
            Self::Up(face) | Self::Matched(face, _) => Some(face),
        }
    }
}

impl From<place_match::Face> for Face {
    fn from(face: place_match::Face) -> Self {
        match face {
            place_match::Face::Letter(letter) => Self::Letter(letter),
            place_match::Face::Empty => Self::Empty,
        }
    }
}

impl From<deck::Face> for Face {
    fn from(face: deck::Face) -> Self {
        match face.side {
            Side::Flag => Self::Flag(face.country),
            Side::Name => Self::Name(face.country),
            Side::Capital => Self::Capital(face.country),
        }
    }
}

impl From<&place_match::Card> for Card {
    fn from(card: &place_match::Card) -> Self {
        match *card {
            place_match::Card::Hidden => Self::Hidden,
            place_match::Card::Picked => Self::Picked,
            place_match::Card::Up(face) => Self::Up(face.into()),
            place_match::Card::Matched(letter, owner) => Self::Matched(Face::Letter(letter), owner),
        }
    }
}

impl From<&deck::Card> for Card {
    fn from(card: &deck::Card) -> Self {
        match *card {
            deck::Card::Gap => Self::Gap,
            deck::Card::Hidden => Self::Hidden,
            deck::Card::Picked => Self::Picked,
            deck::Card::Up(face) => Self::Up(face.into()),
            deck::Card::Matched(face, owner) => Self::Matched(face.into(), owner),
        }
    }
}

impl From<&place_match::Turn> for Turn {
    fn from(turn: &place_match::Turn) -> Self {
        Self {
            player: turn.player,
            picks: turn.picks.map(|(at, face)| (at, face.into())),
            is_match: turn.pair().is_some(),
        }
    }
}

impl From<&deck::Turn> for Turn {
    fn from(turn: &deck::Turn) -> Self {
        Self {
            player: turn.player,
            picks: turn.picks.map(|(at, face)| (at, face.into())),
            is_match: turn.pair().is_some(),
        }
    }
}
