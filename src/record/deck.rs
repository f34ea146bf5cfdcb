//! A game with a deck as words, and its first deal as a link's bytes.

use super::place_match::{pack_options, read_move, read_options, unpack_options};
use super::place_match::{write_move, write_options};
use super::words::{Word, Words, field, number, push_item};
use crate::rules::deck::{Action, Deal, Deck, Game, Options};
use crate::rules::{Continent, Country, place_match};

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
    let options = game.options();
    let mut line = format!(
        "cards={} continent={} {} {}",
        Some(options.deck).word(),
        options.continent.word(),
        write_options(options.play),
        write_deal(&game.deals()[0]),
    );
    for action in game.actions() {
        let word = match action {
            Action::Deal(deal) => write_deal(deal),
            Action::Move(next) => write_move(*next),
            Action::Stop => "stop".into(),
        };
        push_item(&mut line, ' ', &word);
    }
    line
}

pub fn read(words: &mut Words) -> Option<Game> {
    let deck = Option::<Deck>::from_word(field(words, "cards")?)??;
    let continent = Word::from_word(field(words, "continent")?)?;
    let play = read_options(words)?;
    let mut game = begin(read_deal(deck, words.next()?)?, continent, play)?;
    for word in words {
        let action = match read_move(word) {
            Some(next) => Action::Move(next),
            None if word == "stop" => Action::Stop,
            None => Action::Deal(read_deal(deck, word)?),
        };
        game.play(action).ok()?;
    }
    Some(game)
}

pub fn pack(game: &Game, bytes: &mut Vec<u8>) {
    let (options, deal) = (game.options(), &game.deals()[0]);
    let positions = positions(deal);
    bytes.extend([Some(options.deck).index(), options.continent.index()]);
    bytes.extend(pack_options(options.play));
    bytes.push(positions.len() as u8);
    bytes.extend(positions.into_iter().map(|at| at as u8 + 1));
    bytes.extend(write_countries(deal).bytes());
}

pub fn unpack(bytes: &[u8]) -> Option<Game> {
    let ([deck, continent, play @ .., cards], rest) = bytes.split_first_chunk::<7>()?;
    let (positions, codes) = rest.split_at_checked(usize::from(*cards))?;
    let positions = positions.iter().map(|at| usize::from(*at).checked_sub(1));
    let deal = Deal::stored(
        Option::<Deck>::from_index(*deck)??,
        &read_countries(str::from_utf8(codes).ok()?)?,
        &positions.collect::<Option<Vec<_>>>()?,
    );
    begin(
        deal.ok()?,
        Word::from_index(*continent)?,
        unpack_options(*play)?,
    )
}

/// A game whose size is that of its first deal.
pub(super) fn begin(
    deal: Deal,
    continent: Option<Continent>,
    mut play: place_match::Options,
) -> Option<Game> {
    play.size = deal.size();
    let options = Options::new(deal.deck(), continent, play);
    Game::new(deal, options).ok()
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
    Deal::stored(
        deck,
        &read_countries(codes)?,
        &positions.collect::<Option<Vec<_>>>()?,
    )
    .ok()
}

/// Where each country's first card lies, and then their partners.
fn positions(deal: &Deal) -> Vec<usize> {
    let pairs = deal
        .countries()
        .iter()
        .filter_map(|one| deal.positions(*one));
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
