//! Boards that a person writes out in a link's query.

use super::crossout::{read_bounds, read_numbers};
use super::words::Word;
use super::{Coach, Game, Kind, Link, Terms};
use crate::rules::crossout::{self, Clues};
use crate::rules::place_match::{self, Deck, DeckError, Face, Options, Size, Topic};
use crate::rules::{Country, Gazetteer, Letter, Place};

/// Why a query is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetError {
    /// This field is missing.
    Missing(&'static str),
    /// This field is given twice, with different values.
    Twice(&'static str),
    Clues,
    Coach,
    Bounds,
    /// `beat` is no score.
    Beat(String),
    /// This item of a list is not a number.
    NotANumber(String),
    Deal(crossout::DealError),
    /// `letters` is not three letters.
    Letters,
    /// No country begins with the letters.
    NoCountry,
    /// `mystery` is not the code of a country.
    MysteryCode(String),
    /// The mystery does not begin with the letters.
    MysteryLetters,
    /// There are this many positions rather than six.
    PositionCount(usize),
    /// This position is not on the board.
    Position(u16),
    /// This position is given twice.
    PositionTwice(u16),
    /// `deck` is none of the decks.
    Deck,
    /// No country has this code.
    CountryCode(String),
    /// Positions begin at 1.
    PositionZero,
    DeckDeal(DeckError),
}

/// Reads `clues=none&bounds=140-260&cells=152,231,…`.
pub fn crossout(query: &str) -> Result<Link, SetError> {
    let clues = Clues::from_word(&required(query, "clues")?).ok_or(SetError::Clues)?;
    let bounds = read_bounds(&required(query, "bounds")?).ok_or(SetError::Bounds)?;
    let deal = crossout::Deal::new(bounds, numbers(query, "cells")?).map_err(SetError::Deal)?;
    link(Game::Crossout(crossout::Game::new(deal, clues)), query)
}

/// Reads a board of letters or, if there are no letters, of a deck.
pub fn place_match(query: &str) -> Result<Link, SetError> {
    let has = |key| optional(query, key) != Ok(None);
    if !has("letters") && (has("deck") || has("countries")) {
        with_deck(query)
    } else {
        with_letters(query)
    }
}

/// Reads `deck=names&countries=PE,JP,KE,FR&at=1,2,3,4,6,7,8,9`.
fn with_deck(query: &str) -> Result<Link, SetError> {
    let deck = Option::<Deck>::from_word(&required(query, "deck")?)
        .flatten()
        .ok_or(SetError::Deck)?;
    let codes = required(query, "countries")?.to_ascii_uppercase();
    let country =
        |code: &str| Country::from_code(code).ok_or_else(|| SetError::CountryCode(code.into()));
    let countries: Vec<Country> = codes
        .split(',')
        .map(str::trim)
        .map(country)
        .collect::<Result<_, _>>()?;
    let index = |at: u16| usize::from(at).checked_sub(1).ok_or(SetError::PositionZero);
    let positions: Vec<usize> = numbers(query, "at")?
        .into_iter()
        .map(index)
        .collect::<Result<_, _>>()?;
    let deal = deck
        .lay(&countries, &positions)
        .map_err(SetError::DeckDeal)?;
    let game =
        super::match_options::begin(deal, Options::SOLO).expect("a deal suits its own options");
    link(Game::Match(game), query)
}

/// Reads `letters=MAU&at=9,5,6,7,8,1`.
fn with_letters(query: &str) -> Result<Link, SetError> {
    let letters = three_letters(&required(query, "letters")?).ok_or(SetError::Letters)?;
    let topic = topic(letters, optional(query, "mystery")?)?;
    let positions = numbers(query, "at")?;
    let miscounted = SetError::PositionCount(positions.len());
    if positions.len() != 6 {
        return Err(miscounted);
    }
    let mut faces = vec![Face::Empty; Size::SMALL.cards()];
    for (dealt, position) in positions.into_iter().enumerate() {
        match faces.get_mut(usize::from(position).wrapping_sub(1)) {
            Some(face @ Face::Empty) => *face = Face::Letter(letters[dealt % 3]),
            Some(_) => return Err(SetError::PositionTwice(position)),
            None => return Err(SetError::Position(position)),
        }
    }
    let deal = place_match::Deal::new(vec![topic], faces).ok();
    let game = deal.and_then(|deal| place_match::Game::new(deal, Options::SOLO).ok());
    link(Game::Match(game.ok_or(miscounted)?), query)
}

/// The countries that begin with the letters, or the one that `mystery=BF` hides among them.
fn topic(letters: [Letter; 3], mystery: Option<String>) -> Result<Topic, SetError> {
    let place = match &mystery {
        None => Place::beginning_with(letters).ok_or(SetError::NoCountry)?,
        Some(code) => match Country::from_code(&code.to_ascii_uppercase()) {
            Some(country) if Gazetteer::ENGLISH.fits(country, letters) => {
                Place::new(letters, vec![country])
            }
            Some(_) => return Err(SetError::MysteryLetters),
            None => return Err(SetError::MysteryCode(code.to_ascii_uppercase())),
        },
    };
    let mystery = mystery.is_some();
    Ok(Topic { place, mystery })
}

/// Reads the `beat=85` of a challenge from a daily board, if it is there.
pub fn score_to_beat(kind: Kind, query: &str) -> Result<Option<i16>, SetError> {
    // A daily Place Match has three pairs, so no score is below three turns.
    let is_possible = |score: &i16| kind == Kind::Crossout || *score >= 3;
    let read = |word: String| {
        // A score that was copied from the page has a real minus sign.
        let score = word.replace('−', "-").parse().ok();
        score.filter(is_possible).ok_or(SetError::Beat(word))
    };
    optional(query, "beat")?.map(read).transpose()
}

fn link(game: Game, query: &str) -> Result<Link, SetError> {
    let is_on = optional(query, "coach")?.map_or(Some(false), |word| bool::from_word(&word));
    let mut terms = Terms::default();
    if is_on.ok_or(SetError::Coach)? {
        terms.coach = Coach::Offered;
    }
    Ok(Link { game, terms })
}

fn three_letters(text: &str) -> Option<[Letter; 3]> {
    let mut letters = text.chars().map(Letter::new);
    let three = [letters.next()??, letters.next()??, letters.next()??];
    letters.next().is_none().then_some(three)
}

fn numbers(query: &str, key: &'static str) -> Result<Vec<u16>, SetError> {
    read_numbers(&required(query, key)?).map_err(|item| SetError::NotANumber(item.into()))
}

fn required(query: &str, key: &'static str) -> Result<String, SetError> {
    optional(query, key)?.ok_or(SetError::Missing(key))
}

/// Fields of other names are passed over, since chat apps add their own.
fn optional(query: &str, key: &'static str) -> Result<Option<String>, SetError> {
    let mut found = None;
    // A link copied from a page's source has `&amp;`.
    for (name, value) in query
        .split(['&', '?', ';'])
        .filter_map(|field| field.split_once('='))
    {
        let value = value.trim().to_ascii_lowercase();
        if name.trim().eq_ignore_ascii_case(key)
            && found
                .replace(value.clone())
                .is_some_and(|earlier| earlier != value)
        {
            return Err(SetError::Twice(key));
        }
    }
    Ok(found.filter(|value| !value.is_empty()))
}
