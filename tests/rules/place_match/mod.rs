mod board;
mod contests;
mod laws;
mod layouts;

use facedown::rules::Letter;
use facedown::rules::place_match::{Deal, Face, Move, Topic};

use crate::place;

/// Mauritius dealt to 9, 5, 6, 7, 8, 1.
const EXAMPLE: &str = "U...AUMAM";

fn faces(layout: &str) -> Vec<Face> {
    let face = |symbol| Letter::new(symbol).map_or(Face::Empty, Face::Letter);
    layout.chars().map(face).collect()
}

/// Countries with spaces between them; `?` before one makes it a mystery.
fn topics(names: &str) -> Vec<Topic> {
    let topic = |name: &str| Topic {
        place: place(name),
        mystery: name.starts_with('?'),
    };
    names.split_whitespace().map(topic).collect()
}

fn deal(names: &str, layout: &str) -> Deal {
    Deal::new(topics(names), faces(layout)).unwrap()
}

/// Digits are positions as players count them, from 1; a dot ends the pause.
fn moves(script: &str) -> impl Iterator<Item = Move> {
    script
        .chars()
        .filter(|symbol| *symbol != ' ')
        .map(|symbol| {
            let position = symbol.to_digit(36);
            position.map_or(Move::Continue, |position| Move::Pick(position as usize - 1))
        })
}
