//! A game with a deck as words, and its first deal as a link's bytes.

use super::match_options::{begin, pack_options, read_options, unpack_options, write_options};
use super::place_match::{read_steps, write_steps};
use super::words::{Word, Words, field, number};
use crate::rules::place_match::{Deal, Deck, Game};
use crate::rules::{Continent, Country};

impl Word for Option<Deck> {
    const ALL: &[Self] = &[
        None,
        Some(Deck::Flags),
        Some(Deck::Names),
        Some(Deck::Capitals),
    ];

    fn word(self) -> &'static str {
        match self {
            None => "letters",
            Some(Deck::Flags) => "flags",
            Some(Deck::Names) => "names",
            Some(Deck::Capitals) => "capitals",
        }
    }
}

impl Word for Option<Continent> {
    const ALL: &[Self] = &[
        None,
        Some(Continent::Africa),
        Some(Continent::Asia),
        Some(Continent::Europe),
        Some(Continent::NorthAmerica),
        Some(Continent::SouthAmerica),
        Some(Continent::Oceania),
    ];

    fn word(self) -> &'static str {
        match self {
            None => "world",
            Some(Continent::Africa) => "africa",
            Some(Continent::Asia) => "asia",
            Some(Continent::Europe) => "europe",
            Some(Continent::NorthAmerica) => "north-america",
            Some(Continent::SouthAmerica) => "south-america",
            Some(Continent::Oceania) => "oceania",
        }
    }
}

pub fn write(game: &Game) -> String {
    let mut line = format!(
        "cards={} continent={} {} {}",
        game.deck().word(),
        game.continent().word(),
        write_options(game.options()),
        write_deal(game.first_board().deal()),
    );
    write_steps(game, write_deal, &mut line);
    line
}

pub fn read(words: &mut Words) -> Option<Game> {
    let deck = Option::<Deck>::from_word(field(words, "cards")?)??;
    let continent = Word::from_word(field(words, "continent")?)?;
    let options = read_options(words)?;
    let game = begin(read_deal(deck, words.next()?)?, options)?;
    read_steps(game.within(continent), |word| read_deal(deck, word), words)
}

pub fn pack(game: &Game, bytes: &mut Vec<u8>) {
    let deal = game.first_board().deal();
    let positions = positions(deal);
    bytes.extend([game.deck().index(), game.continent().index()]);
    bytes.extend(pack_options(game.options()));
    bytes.push(positions.len() as u8);
    bytes.extend(positions.into_iter().map(|at| at as u8 + 1));
    bytes.extend(write_countries(deal).bytes());
}

pub fn unpack(bytes: &[u8]) -> Option<Game> {
    let ([deck, continent, options @ .., cards], rest) = bytes.split_first_chunk::<7>()?;
    let (positions, codes) = rest.split_at_checked(usize::from(*cards))?;
    let positions = positions.iter().map(|at| usize::from(*at).checked_sub(1));
    let deal = Option::<Deck>::from_index(*deck)??.lay_as_stored(
        &read_countries(str::from_utf8(codes).ok()?)?,
        &positions.collect::<Option<Vec<_>>>()?,
    );
    let game = begin(deal.ok()?, unpack_options(*options)?)?;
    Some(game.within(Word::from_index(*continent)?))
}

fn write_deal(deal: &Deal) -> String {
    let positions: Vec<_> = positions(deal)
        .iter()
        .map(|at| (at + 1).to_string())
        .collect();
    format!("{}:{}", write_countries(deal), positions.join(","))
}

fn read_deal(deck: Deck, word: &str) -> Option<Deal> {
    let (codes, list) = word.split_once(':')?;
    let positions = list
        .split(',')
        .map(|item| number::<usize>(item)?.checked_sub(1));
    deck.lay_as_stored(
        &read_countries(codes)?,
        &positions.collect::<Option<Vec<_>>>()?,
    )
    .ok()
}

/// Where each country's first card lies, and then their partners.
fn positions(deal: &Deal) -> Vec<usize> {
    let countries = deal.countries().into_iter();
    let pairs = countries.filter_map(|one| deal.positions(one));
    let (firsts, partners): (Vec<_>, Vec<_>) =
        pairs.map(|[first, partner]| (first, partner)).unzip();
    [firsts, partners].concat()
}

fn write_countries(deal: &Deal) -> String {
    let codes: Vec<_> = deal.countries().iter().map(|one| one.code()).collect();
    codes.join(",")
}

fn read_countries(codes: &str) -> Option<Vec<Country>> {
    codes.split(',').map(Country::from_code).collect()
}
