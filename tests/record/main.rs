//! The text forms of games, settings, links and exports.

mod dailies;
mod days;
#[path = "../simulated/decks.rs"]
mod decks;
mod describe;
mod exports;
mod fixtures;
mod histories;
mod lessons;
mod links;
mod mailed;
mod mysteries;
#[path = "../simulated/records.rs"]
mod records;
mod routes;
mod saves;
mod set_boards;
#[path = "../simulated/mod.rs"]
mod simulated;

use facedown::record::{Entry, Fault, Game, Version, seal_as};
use facedown::rules::Dice;

const GAME_HEAD: &str = "game x day=2026-03-01 at=1 from=free coach=off names=/";
/// The diagonal, 201 205 209, wins it.
const CROSSOUT: &str = "crossout clues=none 150-250:201,202,203,204,205,206,207,208,209";
/// 7 9, 1 6 and 5 8 are the pairs.
const MATCH: &str =
    "match contest=solo turning=singly first=1 computer=none A.M.U=MU:U,_,_,_,A,U,M,A,M";
/// Peru is at 1 and 6, Japan at 2 and 7, Kenya at 3 and 8, and France at 4 and 9.
const DECK: &str = "deck cards=names continent=world contest=solo turning=singly first=1 \
                    computer=none FR,JP,KE,PE:4,2,3,1,9,7,8,6";

/// Seeded games of every kind: fresh, under way and over.
fn games(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut dice = Dice::seeded(seed);
    (0..count).map(move |_| {
        let steps = simulated::choose(&[0, 1, 2, 5, 20, 100, usize::MAX], &mut dice);
        records::played(records::new_game(&mut dice), steps, &mut dice)
    })
}

/// The game that these words spell.
fn read_game(words: &str) -> Result<Game, Fault> {
    let version = if words.starts_with("deck ") {
        Version::Two
    } else {
        Version::One
    };
    match Entry::read(&seal_as(version, &format!("{GAME_HEAD} {words}")))? {
        Entry::Game(record) => Ok(record.game),
        other => panic!("{other:?}"),
    }
}

/// The text with one slip, in every way: cut short, or a character lost, doubled, swapped with
/// the next, or replaced by each of `strays`.
fn slips(text: &str, strays: &str) -> Vec<String> {
    let mut all = Vec::new();
    for at in 0..text.len() {
        let (before, here, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
        let (next, rest) = after.split_at(after.len().min(1));
        all.extend([
            before.into(),
            format!("{before}{after}"),
            format!("{before}{here}{here}{after}"),
            format!("{before}{next}{here}{rest}"),
        ]);
        all.extend(
            strays
                .chars()
                .map(|stray| format!("{before}{stray}{after}")),
        );
    }
    all.retain(|slipped| slipped != text);
    all
}
