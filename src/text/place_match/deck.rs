//! What is said of decks, and of their pairs.

use super::face::{capital, name};
use crate::play::Label;
use crate::rules::place_match::{Deck, DeckError};
use crate::rules::{Continent, Country};
use crate::text::article::with_article;
use crate::text::{common, t, world};

/// What the cards hold: `None` is letters.
pub fn deck(deck: Option<Deck>) -> String {
    match deck {
        None => t!(deck_letters),
        Some(Deck::Flags) => t!(deck_flags),
        Some(Deck::Names) => t!(deck_names),
        Some(Deck::Capitals) => t!(deck_capitals),
    }
}

/// A game's mode in full, with its deck if it has one.
pub fn mode_and_deck(label: &Label) -> String {
    let mode = common::mode_in_full(label.mode);
    match label.deck {
        None => mode,
        cards => t!(deck_mode, mode = mode, deck = deck(cards)),
    }
}

/// What to do with them.
pub fn aim(deck: Option<Deck>) -> String {
    match deck {
        None => t!(place_match_intro),
        Some(Deck::Flags) => t!(deck_aim_flags),
        Some(Deck::Names) => t!(deck_aim_names),
        Some(Deck::Capitals) => t!(deck_aim_capitals),
    }
}

pub fn continent(continent: Option<Continent>) -> String {
    continent.map_or_else(|| t!(deck_world), world::continent)
}

/// A match, with both its names.
pub(super) fn pair(deck: Deck, country: Country, one: usize, other: usize) -> String {
    let (capital, country) = (capital(country), with_article(&name(country)));
    match deck {
        Deck::Flags => t!(
            deck_match_flags,
            one = one,
            other = other,
            country = country
        ),
        Deck::Names => t!(
            deck_match_names,
            one = one,
            other = other,
            country = country
        ),
        Deck::Capitals => t!(deck_match_capitals, capital = capital, country = country),
    }
}

/// A pair in the history.
pub(super) fn pair_in_short(deck: Deck, country: Country) -> String {
    match deck {
        Deck::Flags | Deck::Names => name(country),
        Deck::Capitals => t!(
            deck_history_capital,
            capital = capital(country),
            country = name(country)
        ),
    }
}

/// Why a board that is written out in a link is no deal.
pub fn deal_error(error: DeckError) -> String {
    let (name, in_sentence) = (world::name, world::in_sentence);
    match error {
        DeckError::CountryCount(given) => t!(deck_set_country_count, given = given),
        DeckError::CountryTwice(country) => {
            t!(deck_set_country_twice, country = in_sentence(country))
        }
        DeckError::NotAMember(country) => t!(deck_set_not_a_member, country = name(country)),
        DeckError::NoCapital(country) => t!(deck_set_no_capital, country = name(country)),
        DeckError::ContestedFlag(country) => t!(deck_set_contested_flag, country = name(country)),
        DeckError::LookAlikes(one, other) => {
            t!(
                deck_set_look_alikes,
                one = in_sentence(one),
                other = in_sentence(other)
            )
        }
        DeckError::PositionCount { given, wanted } => {
            t!(deck_set_position_count, given = given, wanted = wanted)
        }
        DeckError::Position(at) => t!(deck_set_position, position = at + 1),
        DeckError::Middle(at) => t!(deck_set_middle, position = at + 1),
        DeckError::PositionTwice(at) => t!(problems_set_position_twice, position = at + 1),
        DeckError::TooFewCountries => t!(deck_too_few_countries),
    }
}
