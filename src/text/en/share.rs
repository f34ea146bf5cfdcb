//! Shared results, challenges and class links. None names a number, a letter or a country.

use std::cmp::Ordering;

use super::grammar::{count, points};
use super::{common, dates};
use crate::play::{Finished, Label};
use crate::record::Origin;
use crate::rules::place_match::{Player, Seats};

pub const SHARE: &str = "Share result";
pub const CHALLENGE: &str = "Challenge a friend";
pub const COPIED: &str = "Copied. Paste it wherever you like.";
pub const SHARED: &str = "It is on its way.";
pub const BY_HAND_TITLE: &str = "Select and copy this";
pub const CLASS_LINK: &str = "Make a class link";
pub const CLASS_TITLE: &str = "One board for the whole class";
pub const CLASS_TEXT: &str =
    "Everyone who opens this link gets the same board and options. It does not show the answers.";
pub const CLASS_LINK_LABEL: &str = "Class link";
pub const CLASS_QR: &str = "QR code of the class link";
pub const CLASS_COPY: &str = "Share the link";
pub const CLASS_BY_HAND: &str = "Select the link to copy it";
pub const CLASS_PLAY: &str = "Play this board";

/// How many moves make a line of the picture.
const PICTURE_WIDTH: usize = 8;

/// `lead` is `Greater` if the player did better than the friend's `score`.
pub fn verdict(lead: Ordering, score: &str) -> String {
    match lead {
        Ordering::Greater => format!(" That beats your friend’s {score}!"),
        Ordering::Equal => format!(" That ties with your friend’s {score}."),
        Ordering::Less => format!(" Your friend did better, with {score}."),
    }
}

fn sentence(label: &Label, board: &Finished) -> String {
    let game = match label.origin {
        Origin::Daily(day) => format!(
            "the {} board of {}",
            common::game(label.mode.kind()),
            dates::long(day)
        ),
        _ => format!("a board of {}", common::mode_in_full(label.mode)),
    };
    let coach = if label.coached {
        ", with the coach"
    } else {
        ""
    };
    match board {
        Finished::Crossout(board) => {
            let view = board.view();
            let verb = if view.all_cleared() {
                "cleared"
            } else {
                "did not clear"
            };
            format!(
                "I {verb} {game} in {}, ending on {}{coach}.",
                super::review::guesses(view.guesses.len()),
                points(view.points)
            )
        }
        Finished::Match(board) => match (board.view(), count(board.view().turns.len(), "turn")) {
            (view, _) if matches!(view.seats, Seats::Shared { .. }) => {
                let [one, two] = Player::BOTH.map(|player| view.pairs(player));
                format!(
                    "We played {game}, and it ended {} to {two}{coach}.",
                    count(one, "pair")
                )
            }
            (view, turns) if view.seats == Seats::Solo => {
                format!("I solved {game} in {turns}{coach}.")
            }
            (_, turns) => format!("We solved {game} in {turns}{coach}."),
        },
    }
}

/// A sentence, a picture of hits and misses that differ in shape, and the link.
pub fn result(label: &Label, board: &Finished, url: &str) -> String {
    let mut text = sentence(label, board);
    let hits: Vec<bool> = match board {
        Finished::Crossout(board) => board
            .view()
            .guesses
            .iter()
            .map(|guess| guess.is_hit())
            .collect(),
        Finished::Match(board) => board
            .view()
            .turns
            .iter()
            .map(|turn| turn.pair().is_some())
            .collect(),
    };
    for line in hits.chunks(PICTURE_WIDTH) {
        text.push('\n');
        for hit in line {
            text.push(if *hit { '🟢' } else { '⬜' });
        }
    }
    format!("{text}\n{url}")
}

pub fn challenge(label: &Label, board: &Finished, url: &str) -> String {
    format!(
        "{} Can you do better on the same board?\n{url}",
        sentence(label, board)
    )
}
