//! Prints an export of finished simulated games, the same on every run.
//!
//!     cargo run --example sample_export -- 10000 > games.txt

#[path = "../tests/simulated/decks.rs"]
mod decks;
#[path = "../tests/simulated/records.rs"]
mod records;
#[path = "../tests/simulated/mod.rs"]
mod simulated;

use std::io::Write;
use std::process::ExitCode;

use facedown::record::{Entry, Game, export};
use facedown::rules::Dice;
use facedown::rules::crossout::{self, Clues, Size};
use facedown::rules::place_match::{self, Options};

/// The games are spread over this many days from the first daily board.
const DAYS: usize = 300;

/// Mostly the games that the home page starts, so that the sample is the size of real play.
fn new_game(dice: &mut Dice) -> Game {
    let (size, clues) = match dice.below(10) {
        0..4 => (Size::ARROWS, Clues::Arrows),
        4..6 => (Size::CLASSIC, Clues::None),
        6..9 => {
            let deal = simulated::match_deal(Options::SOLO, dice);
            return Game::Match(place_match::Game::new(deal, Options::SOLO).unwrap());
        }
        _ => return records::new_game(dice),
    };
    Game::Crossout(crossout::Game::new(
        crossout::Deal::random(size, dice),
        clues,
    ))
}

fn main() -> ExitCode {
    let Some(Ok(count)) = std::env::args().nth(1).map(|count| count.parse::<usize>()) else {
        eprintln!("Give the number of games, as in: cargo run --example sample_export -- 10000");
        return ExitCode::FAILURE;
    };
    let mut dice = Dice::seeded(1);
    let line = |number| {
        let game = records::played(new_game(&mut dice), usize::MAX, &mut dice);
        let record = records::record(game, number, number * DAYS / count);
        Entry::Game(Box::new(record)).write()
    };
    let file = export::write(&(0..count).map(line).collect::<Vec<_>>());
    if let Err(error) = std::io::stdout().write_all(file.as_bytes()) {
        eprintln!("The export could not be written: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
