//! The review of a game.

use super::grammar::{count, list, points, tenths};
use super::{common, dates, place_match};
use crate::analysis::crossout::GuessReview;
use crate::analysis::place_match::Missed;
use crate::play::{Label, Scene};
use crate::rules::crossout::{Outcome, Range, View};

/// A hit that was less likely than this is called lucky.
const LUCKY: f64 = 0.25;

pub const OPEN: &str = "Review";
pub const RESUME: &str = "Resume this game";
pub const NOTHING_YET: &str = "No board of this game is finished yet.";
pub const SKILL: &str = "skill";
pub const LUCK: &str = "luck";
pub const GUESS_COLUMNS: &[&str] = &["Guess", "Result", "Chance", "Coach"];
pub const STEP_THROUGH: &str = "The board, move by move";
pub const FIRST_MOVE: &str = "To the start";
pub const EARLIER_MOVE: &str = "Previous move";
pub const LATER_MOVE: &str = "Next move";
pub const LAST_MOVE: &str = "To the end";
pub const EARLIER_BOARD: &str = "Previous board";
pub const LATER_BOARD: &str = "Next board";
pub const NONE_MISSED: &str = "No known pair was missed.";
pub const MEANING: &str = "What skill and luck mean";

pub fn guesses_unit(guesses: usize) -> &'static str {
    if guesses == 1 { "guess" } else { "guesses" }
}

pub(super) fn guesses(guesses: usize) -> String {
    format!("{guesses} {}", guesses_unit(guesses))
}

pub fn luck(luck: f64) -> String {
    format!("{}{}", if luck >= 0.05 { "+" } else { "" }, tenths(luck))
}

pub fn board_number(index: usize, boards: usize) -> String {
    format!("Board {} of {boards}", index + 1)
}

pub fn move_number(moves: usize, of: usize) -> String {
    format!("Move {moves} of {of}")
}

/// How a game, or its latest board, came out.
pub fn headline(scene: &Scene) -> String {
    match scene {
        Scene::SetUp(_) => String::new(),
        Scene::Crossout(scene) => board_headline(&scene.view),
        Scene::Match(scene) => place_match::outcome(scene),
    }
}

fn board_headline(view: &View) -> String {
    let balance = points(view.points);
    match view.outcome {
        None => format!("Under way, with {balance}"),
        Some(Outcome::Won) => format!("Cleared with {balance}"),
        Some(Outcome::Lost) => format!("Out of points after {}", guesses(view.guesses.len())),
        Some(Outcome::Reset) => format!("Reset, leaving {balance}"),
        Some(Outcome::Left) => format!("Left with {balance}"),
    }
}

/// What kind of game it was, and when.
pub fn caption(label: &Label) -> String {
    let (kind, day) = match label.origin {
        crate::record::Origin::Daily(day) => {
            (format!("Daily {}", common::game(label.mode.kind())), day)
        }
        _ => (common::mode_in_full(label.mode).into(), label.day),
    };
    format!(
        "{kind} · {}{}",
        dates::long(day),
        if label.coached { " · coached" } else { "" }
    )
}

pub fn bounds(bounds: Range) -> String {
    format!("The bounds were {} and {}.", bounds.low, bounds.high)
}

pub fn you(balance: i32) -> String {
    format!("You {balance}")
}

pub fn coach(balance: i32) -> String {
    format!("Coach {balance} on the same board")
}

/// The chart of points, in words.
pub fn chart(yours: &[i32], coach: &[i32]) -> String {
    let series = |balances: &[i32]| list(&mut balances.iter().map(i32::to_string), ", ");
    format!(
        "Points, guess by guess. Yours: {}. The coach’s: {}.",
        series(yours),
        series(coach)
    )
}

pub fn guess_row(guess: &GuessReview) -> Vec<String> {
    let result = if guess.hit && guess.chance < LUCKY {
        "lucky hit"
    } else {
        super::crossout::result(guess.hit)
    };
    let coach = if guess.coach == guess.number {
        "the same".into()
    } else {
        guess.coach.to_string()
    };
    vec![
        guess.number.to_string(),
        result.into(),
        super::crossout::chance(guess.chance),
        coach,
    ]
}

pub fn missed(missed: &Missed) -> String {
    let [one, other] = missed.positions.map(|at| at + 1);
    format!(
        "Turn {}: {one} and {other} were both known to be {}.",
        missed.turn + 1,
        missed.letter.as_char()
    )
}

pub fn against_par(turns: usize, par: f64) -> String {
    format!(
        "This board took {}. Perfect play takes {} on average.",
        count(turns, "turn"),
        tenths(par)
    )
}
