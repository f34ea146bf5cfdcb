//! A game of Place Match as words, and its first deal as a link's bytes.
//!
//! Letters are always written apart, because some countries' letters spell slurs.

use super::words::{Word, Words, field, number, push_item};
use crate::rules::place_match::{
    Action, Contest, Deal, Face, Game, Level, Move, Options, Player, Topic, Turning,
};
use crate::rules::{Country, Letter, Place};

impl Word for Turning {
    const WORDS: &[(Self, &str)] = &[(Self::OneAtATime, "singly"), (Self::Together, "together")];
}

impl Word for Player {
    const WORDS: &[(Self, &str)] = &[(Self::One, "1"), (Self::Two, "2")];
}

impl Word for Option<Level> {
    const WORDS: &[(Self, &str)] = &[
        (None, "none"),
        (Some(Level::Forgetful), "forgetful"),
        (Some(Level::Fair), "fair"),
        (Some(Level::Perfect), "perfect"),
    ];
}

impl Word for Contest {
    const WORDS: &[(Self, &str)] = &[
        (Self::Solo, "solo"),
        (Self::Rounds(1), "rounds-1"),
        (Self::Rounds(2), "rounds-2"),
        (Self::Rounds(3), "rounds-3"),
        (Self::Rounds(4), "rounds-4"),
        (Self::OneBoard { play_on: false }, "board"),
        (Self::OneBoard { play_on: true }, "board-to-end"),
    ];
}

pub fn write(game: &Game) -> String {
    let Options {
        contest,
        turning,
        first,
        computer,
        ..
    } = game.options();
    let mut line = format!(
        "contest={} turning={} first={} computer={} {}",
        contest.word(),
        turning.word(),
        first.word(),
        computer.word(),
        write_deal(game.first_board().deal()),
    );
    for action in game.actions() {
        let word = match action {
            Action::Deal(deal) => &write_deal(deal),
            Action::Move(Move::Pick(at)) => &(at + 1).to_string(),
            Action::Move(Move::Continue) => "on",
            Action::Name(place) => &write_place(place),
            Action::Stop => "stop",
        };
        push_item(&mut line, ' ', word);
    }
    line
}

pub fn read(words: &mut Words) -> Option<Game> {
    let contest = Word::from_word(field(words, "contest")?)?;
    let turning = Word::from_word(field(words, "turning")?)?;
    let first = Word::from_word(field(words, "first")?)?;
    let computer = Word::from_word(field(words, "computer")?)?;
    let deal = read_deal(words.next()?)?;
    let options = Options {
        size: deal.size(),
        turning,
        contest,
        first,
        computer,
    };
    let mut game = Game::new(deal, options).ok()?;
    for word in words {
        let action = match (word, number::<usize>(word)) {
            ("on", _) => Action::Move(Move::Continue),
            ("stop", _) => Action::Stop,
            (_, Some(position)) => Action::Move(Move::Pick(position.checked_sub(1)?)),
            _ if word.contains(':') => Action::Deal(read_deal(word)?),
            _ => Action::Name(read_place(word)?),
        };
        game.play(action).ok()?;
    }
    Some(game)
}

fn write_deal(deal: &Deal) -> String {
    let mut faces = String::new();
    for face in deal.faces() {
        push_item(&mut faces, ',', write_face(*face).encode_utf8(&mut [0; 4]));
    }
    format!("{}:{faces}", write_topics(deal))
}

fn read_deal(word: &str) -> Option<Deal> {
    let (topics, list) = word.split_once(':')?;
    let mut faces = Vec::new();
    for item in list.split(',') {
        faces.push(read_face(*item.as_bytes().first()?)?);
    }
    Deal::new(read_topics(topics)?, faces).ok()
}

fn write_face(face: Face) -> char {
    match face {
        Face::Letter(letter) => letter.as_char(),
        Face::Empty => '_',
    }
}

fn read_face(byte: u8) -> Option<Face> {
    match byte {
        b'_' => Some(Face::Empty),
        _ => Letter::new(byte.into()).map(Face::Letter),
    }
}

fn write_topics(deal: &Deal) -> String {
    let mut list = String::new();
    for topic in deal.topics() {
        push_item(&mut list, '/', &write_place(&topic.place));
        list += if topic.mystery { "?" } else { "" };
    }
    list
}

fn read_topics(list: &str) -> Option<Vec<Topic>> {
    let mut topics = Vec::new();
    for item in list.split('/') {
        let hidden = item.strip_suffix('?');
        topics.push(Topic {
            place: read_place(hidden.unwrap_or(item))?,
            mystery: hidden.is_some(),
        });
    }
    Some(topics)
}

fn write_place(place: &Place) -> String {
    let mut codes = String::new();
    for country in place.countries() {
        push_item(&mut codes, '+', country.code());
    }
    let [one, two, three] = place.letters().map(Letter::as_char);
    format!("{one}.{two}.{three}={codes}")
}

fn read_place(word: &str) -> Option<Place> {
    let (letters, codes) = word.split_once('=')?;
    let &[one, b'.', two, b'.', three] = letters.as_bytes() else {
        return None;
    };
    let letter = |byte: u8| Letter::new(byte.into());
    let mut countries = Vec::new();
    for code in codes.split('+') {
        countries.push(Country::from_code(code)?);
    }
    Some(Place::new(
        [letter(one)?, letter(two)?, letter(three)?],
        countries,
    ))
}

pub fn pack(game: &Game, bytes: &mut Vec<u8>) {
    let Options {
        contest,
        turning,
        first,
        computer,
        size,
    } = game.options();
    let deal = game.first_board().deal();
    let cards = size.cards() as u8;
    bytes.extend_from_slice(&[
        contest.index(),
        turning.index(),
        first.index(),
        computer.index(),
        cards,
    ]);
    for face in deal.faces() {
        bytes.push(write_face(*face) as u8);
    }
    bytes.extend_from_slice(write_topics(deal).as_bytes());
}

pub fn unpack(bytes: &[u8]) -> Option<Game> {
    let [contest, turning, first, computer, cards, rest @ ..] = bytes else {
        return None;
    };
    let (cards, topics) = rest.split_at_checked(usize::from(*cards))?;
    let mut faces = Vec::new();
    for card in cards {
        faces.push(read_face(*card)?);
    }
    let deal = Deal::new(read_topics(str::from_utf8(topics).ok()?)?, faces).ok()?;
    let options = Options {
        size: deal.size(),
        turning: Word::from_index(*turning)?,
        contest: Word::from_index(*contest)?,
        first: Word::from_index(*first)?,
        computer: Word::from_index(*computer)?,
    };
    Game::new(deal, options).ok()
}
