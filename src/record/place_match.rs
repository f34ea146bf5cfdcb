//! A game of Place Match as words, and its first deal as a link's bytes.
//!
//! Letters are always written apart, because some countries' letters spell slurs.

use super::match_options::{begin, pack_options, read_options, unpack_options, write_options};
use super::mystery::{self, read_codes, write_codes};
use super::words::{Words, number, optional_field, push_item};
use crate::rules::place_match::{Action, Deal, Face, Game, Move, Topic};
use crate::rules::{Letter, Place};

pub fn write(game: &Game) -> String {
    let deal = write_deal(game.first_board().deal());
    let given = if game.knows_continent() {
        " given=continent"
    } else {
        ""
    };
    let mut line = format!("{}{given} {deal}", write_options(game.options()));
    write_steps(game, write_deal, &mut line);
    line
}

/// Adds a word for each step.
pub(super) fn write_steps(game: &Game, write_deal: fn(&Deal) -> String, line: &mut String) {
    for (earlier, action) in game.actions().iter().enumerate() {
        let word = match action {
            Action::Deal(deal) => &write_deal(deal),
            Action::Move(next) => &write_move(*next),
            Action::Name(place) => &write_place(place),
            Action::Stop => "stop",
        };
        push_item(line, ' ', word);
        for step in game.steps_after(earlier + 1) {
            push_item(line, ' ', &mystery::write(step));
        }
    }
}

pub fn read(words: &mut Words) -> Option<Game> {
    let options = read_options(words)?;
    let given = optional_field(words, "given");
    let mut game = begin(read_deal(words.next()?)?, options)?;
    if given == Some("continent") {
        game.give_continent();
    }
    read_steps(game, read_deal, words)
}

/// Takes the step of each word that is left.
pub(super) fn read_steps(
    mut game: Game,
    read_deal: impl Fn(&str) -> Option<Deal>,
    words: &mut Words,
) -> Option<Game> {
    for word in words {
        if let Some(step) = mystery::read(word) {
            game.take(step).ok()?;
            continue;
        }
        let action = match read_move(word) {
            Some(next) => Action::Move(next),
            _ if word == "stop" => Action::Stop,
            _ if word.contains(':') => Action::Deal(read_deal(word)?),
            _ => Action::Name(read_place(word)?),
        };
        game.play(action).ok()?;
    }
    Some(game)
}

fn write_move(next: Move) -> String {
    match next {
        Move::Pick(at) => (at + 1).to_string(),
        Move::Continue => "on".into(),
    }
}

fn read_move(word: &str) -> Option<Move> {
    match word {
        "on" => Some(Move::Continue),
        _ => Some(Move::Pick(number::<usize>(word)?.checked_sub(1)?)),
    }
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
        // A deck's deal has words of its own.
        Face::Empty | Face::Flag(_) | Face::Name(_) | Face::Capital(_) => '_',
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

pub fn write_place(place: &Place) -> String {
    let codes = write_codes(place.countries());
    let [one, two, three] = place.letters().map(Letter::as_char);
    format!("{one}.{two}.{three}={codes}")
}

pub fn read_place(word: &str) -> Option<Place> {
    let (letters, codes) = word.split_once('=')?;
    let &[one, b'.', two, b'.', three] = letters.as_bytes() else {
        return None;
    };
    let letter = |byte: u8| Letter::new(byte.into());
    Some(Place::new(
        [letter(one)?, letter(two)?, letter(three)?],
        read_codes(codes)?,
    ))
}

pub fn pack(game: &Game, bytes: &mut Vec<u8>) {
    let deal = game.first_board().deal();
    bytes.extend(pack_options(game.options()));
    bytes.push(deal.size().cards() as u8);
    for face in deal.faces() {
        bytes.push(write_face(*face) as u8);
    }
    bytes.extend_from_slice(write_topics(deal).as_bytes());
}

pub fn unpack(bytes: &[u8]) -> Option<Game> {
    let ([options @ .., cards], rest) = bytes.split_first_chunk::<5>()?;
    let (cards, topics) = rest.split_at_checked(usize::from(*cards))?;
    let mut faces = Vec::new();
    for card in cards {
        faces.push(read_face(*card)?);
    }
    let deal = Deal::new(read_topics(str::from_utf8(topics).ok()?)?, faces).ok()?;
    begin(deal, unpack_options(*options)?)
}
