use super::{Size, Stock};
use crate::rules::{Dice, Letter, Place};

/// What a card shows when it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// One of a country's letters.
    Letter(Letter),
    /// Nothing, shown as `?`.
    Empty,
}

/// A place on the board, and whether the player is told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// The letters and their countries.
    pub place: Place,
    /// Whether it stays unnamed until the board is solved.
    pub mystery: bool,
}

/// What is hidden: each letter of each place twice, and the rest of the cards empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    stock: Stock,
    size: Size,
    topics: Vec<Topic>,
    faces: Vec<Face>,
}

/// Why some cards are not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    /// No board has this many places.
    PlaceCount(usize),
    /// The cards are not each letter twice, with empty ones to fill the board.
    Faces,
}

impl Deal {
    /// Checks a deal whose cards are written out in reading order.
    pub fn new(topics: Vec<Topic>, faces: Vec<Face>) -> Result<Self, DealError> {
        let size = size_for(&topics)?;
        let mut left = faces.clone();
        for letter in letters(&topics).repeat(2) {
            let found = left.iter().position(|face| *face == Face::Letter(letter));
            left.remove(found.ok_or(DealError::Faces)?);
        }
        if faces.len() != size.cards() || left.iter().any(|face| *face != Face::Empty) {
            return Err(DealError::Faces);
        }
        Ok(Self {
            stock: Stock::Letters,
            size,
            topics,
            faces,
        })
    }

    /// Deals one, two or four places: each letter to a different position, then its repeat.
    pub fn random(topics: Vec<Topic>, dice: &mut Dice) -> Result<Self, DealError> {
        let size = size_for(&topics)?;
        let dealt = letters(&topics).repeat(2);
        let mut faces = vec![Face::Empty; size.cards()];
        for (at, letter) in dice.draw(dealt.len(), faces.len()).into_iter().zip(dealt) {
            faces[at] = Face::Letter(letter);
        }
        Ok(Self {
            stock: Stock::Letters,
            size,
            topics,
            faces,
        })
    }

    /// A deck's deal, with a different letter standing in for each country.
    pub(crate) fn standing_in(size: Size, faces: Vec<Face>) -> Self {
        Self {
            stock: Stock::Deck,
            size,
            topics: Vec::new(),
            faces,
        }
    }

    pub(super) fn stock(&self) -> Stock {
        self.stock
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The places whose letters were dealt.
    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// The cards, in reading order.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// One letter for each pair, in alphabetical order.
    pub fn letters(&self) -> Vec<Letter> {
        letters(&self.topics)
    }
}

fn size_for(topics: &[Topic]) -> Result<Size, DealError> {
    let size = Size::ALL
        .into_iter()
        .find(|size| size.places() == topics.len());
    size.ok_or(DealError::PlaceCount(topics.len()))
}

fn letters(topics: &[Topic]) -> Vec<Letter> {
    let mut letters = Vec::new();
    for topic in topics {
        letters.extend_from_slice(&topic.place.letters());
    }
    letters.sort_unstable();
    letters
}
