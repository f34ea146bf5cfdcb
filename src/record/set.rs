//! Boards that a person writes out in a link's query.

use super::crossout::{read_bounds, read_numbers};
use super::words::Word;
use super::{Game, Link};
use crate::rules::crossout::{self, Clues};
use crate::rules::place_match::{self, Face, Options, Size, Topic};
use crate::rules::{Letter, Place};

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
    /// This item of a list is not a number.
    NotANumber(String),
    Deal(crossout::DealError),
    /// `letters` is not three letters.
    Letters,
    /// No country begins with the letters.
    NoCountry,
    /// There are this many positions rather than six.
    PositionCount(usize),
    /// This position is not on the board.
    Position(u16),
    /// This position is given twice.
    PositionTwice(u16),
}

/// Reads `clues=none&bounds=140-260&cells=152,231,…`.
pub fn crossout(query: &str) -> Result<Link, SetError> {
    let clues = Clues::from_word(&required(query, "clues")?).ok_or(SetError::Clues)?;
    let bounds = read_bounds(&required(query, "bounds")?).ok_or(SetError::Bounds)?;
    let deal = crossout::Deal::new(bounds, numbers(query, "cells")?).map_err(SetError::Deal)?;
    link(Game::Crossout(crossout::Game::new(deal, clues)), query)
}

/// Reads `letters=MAU&at=9,5,6,7,8,1`.
pub fn place_match(query: &str) -> Result<Link, SetError> {
    let letters = three_letters(&required(query, "letters")?).ok_or(SetError::Letters)?;
    let place = Place::beginning_with(letters).ok_or(SetError::NoCountry)?;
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
    let deal = place_match::Deal::new(
        vec![Topic {
            place,
            mystery: false,
        }],
        faces,
    )
    .ok();
    let game = deal.and_then(|deal| place_match::Game::new(deal, Options::SOLO).ok());
    link(Game::Match(game.ok_or(miscounted)?), query)
}

fn link(game: Game, query: &str) -> Result<Link, SetError> {
    let coach = optional(query, "coach")?.map_or(Some(false), |word| bool::from_word(&word));
    Ok(Link {
        game,
        coach: coach.ok_or(SetError::Coach)?,
        to_beat: None,
    })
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
    for (name, value) in query
        .split(['&', '?'])
        .filter_map(|field| field.split_once('='))
    {
        let value = value.trim().to_ascii_lowercase();
        if name == key
            && found
                .replace(value.clone())
                .is_some_and(|earlier| earlier != value)
        {
            return Err(SetError::Twice(key));
        }
    }
    Ok(found.filter(|value| !value.is_empty()))
}
