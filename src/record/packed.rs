//! A game's options and first deal as bytes, and bytes as digits.

use super::{Game, crossout, deck, place_match};

/// Sixteen digits with no vowel among them, so that a code never spells a word.
const DIGITS: &[u8; 16] = b"0123456789bdfhjk";

/// The flags that say which game the bytes hold.
const MATCH: u8 = 1;
const DECK: u8 = MATCH + 8;

/// The game's flags, and its bytes.
pub fn pack(game: &Game) -> (u8, Vec<u8>) {
    let mut bytes = Vec::new();
    let flags = match game {
        Game::Crossout(game) => {
            crossout::pack(game, &mut bytes);
            0
        }
        Game::Match(game) if game.deck().is_none() => {
            place_match::pack(game, &mut bytes);
            MATCH
        }
        Game::Match(game) => {
            deck::pack(game, &mut bytes);
            DECK
        }
    };
    (flags, bytes)
}

pub fn unpack(flags: u8, bytes: &[u8]) -> Option<Game> {
    Some(match flags & DECK {
        0 => Game::Crossout(crossout::unpack(bytes)?),
        DECK => Game::Match(deck::unpack(bytes)?),
        _ => Game::Match(place_match::unpack(bytes)?),
    })
}

pub fn is_digit(byte: u8) -> bool {
    DIGITS.contains(&byte)
}

pub fn to_digits(bytes: &[u8]) -> String {
    let halves = bytes.iter().flat_map(|byte| [byte / 16, byte % 16]);
    halves
        .map(|half| char::from(DIGITS[usize::from(half)]))
        .collect()
}

pub fn from_digits(digits: &str) -> Option<Vec<u8>> {
    let value = |digit: &u8| DIGITS.iter().position(|known| known == digit);
    let byte = |pair: &[u8]| Some((value(pair.first()?)? * 16 + value(pair.get(1)?)?) as u8);
    digits.as_bytes().chunks(2).map(byte).collect()
}
