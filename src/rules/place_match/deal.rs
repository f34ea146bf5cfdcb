use super::{Deck, Face, Size};
use crate::rules::{Country, Dice, Letter, Place};

/// A place on the board, and whether the player is told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// The letters and their countries.
    pub place: Place,
    /// Whether it stays unnamed until the board is solved.
    pub mystery: bool,
}

/// What is hidden: each letter of each place twice, and the rest of the cards empty; or else two
/// cards of a [`Deck`] for each country.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    deck: Option<Deck>,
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
            deck: None,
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
            deck: None,
            size,
            topics,
            faces,
        })
    }

    pub(super) fn of_deck(deck: Deck, size: Size, faces: Vec<Face>) -> Self {
        Self {
            deck: Some(deck),
            size,
            topics: Vec::new(),
            faces,
        }
    }

    /// Its deck, unless it is of letters.
    pub fn deck(&self) -> Option<Deck> {
        self.deck
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The places whose letters were dealt. A deck has none.
    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// The cards, in reading order. The middle square of a deck is `Empty`.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// One letter for each pair, in alphabetical order.
    pub fn letters(&self) -> Vec<Letter> {
        letters(&self.topics)
    }

    /// The countries of its places or its deck, in the order of their codes.
    pub fn countries(&self) -> Vec<Country> {
        let of_places = self.topics.iter().flat_map(|topic| topic.place.countries());
        let of_deck = self.faces.iter().filter_map(|face| face.country());
        let mut countries: Vec<Country> = of_places.copied().chain(of_deck).collect();
        countries.sort_unstable_by_key(|country| country.code());
        countries.dedup();
        countries
    }

    /// Where a country's first card and its partner lie, if it is in the deck.
    pub fn positions(&self, country: Country) -> Option<[usize; 2]> {
        let [first, partner] = self.deck?.faces(country);
        Some([
            self.faces.iter().position(|face| *face == first)?,
            self.faces.iter().rposition(|face| *face == partner)?,
        ])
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
