use crate::rules::order::sort_by_key;
use crate::rules::{Dice, Letter, Place};

/// The number of rows, and of columns: 3 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self(3), Self(4), Self(5)];
    /// The usual size, 3×3.
    pub const SMALL: Self = Self(3);

    /// The size with this many rows, if it can be played.
    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The number of rows.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// The number of cards.
    pub fn cards(self) -> usize {
        self.side() * self.side()
    }

    /// The number of countries on the board: 1, 2 or 4.
    pub fn places(self) -> usize {
        self.cards() / 6
    }

    /// The number of pairs: 3, 6 or 12.
    pub fn pairs(self) -> usize {
        self.places() * 3
    }
}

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
            size,
            topics,
            faces,
        })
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
    sort_by_key(&mut letters, |letter| *letter);
    letters
}
