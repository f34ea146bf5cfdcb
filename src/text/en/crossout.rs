//! What Crossout says.

use super::grammar::{count, list, percent, points};
use crate::analysis::crossout::{Hint, Reason};
use crate::play::CrossoutScene;
use crate::rules::crossout::{
    Bound, Cell, Choice, Clues, Guess, Move, Outcome, Range, Refusal, Stakes, View,
};
use crate::rules::{Name, NameError};

pub const WELCOME: &str = "Welcome to Crossout";
pub const CLASSIC_INTRO: &str = "Every cell hides a number. Guess one and its row and column are cleared. You start with 100 points: clear the board before they run out.";
pub const ARROWS_INTRO: &str = "Every cell hides a number. After each guess, each cell shows whether its own is higher or lower. A hit clears its row and column.";
pub const YOUR_NAME: &str = "Your name";
pub const START: &str = "Start";
pub const YOUR_GUESS: &str = "Your guess";
pub const GUESS_PLACEHOLDER: &str = "Guess 100–299";
pub const POINTS: &str = "points";
pub const TO_HIT: &str = " to hit";
pub const BOARD: &str = "The board";
pub const KEYPAD: &str = "Keypad";
pub const DELETE: &str = "Delete a digit";
pub const ANOTHER_BOARD: &str = "Yes, another board";
pub const NO_MORE: &str = "No, exit";
pub const RESET_TITLE: &str = "Reset the board?";
pub const RESET_YES: &str = "Yes, reset";
pub const SHOW_YES: &str = "Yes, show it";
pub const DISMISS_PROMPTS: &str = "Dismiss the prompts";
pub const RANGES: &str = "Ranges";
pub const MENU_CHOICES: &str =
    "The choices are 1 show the lower bound, 2 show the upper bound, 3 guess, 4 reset and 5 exit.";
pub const PROMPTS: [&str; 3] = [
    "Every cell hides a number. Start in the middle: guess 200.",
    "Each cell now shows its range. Type a number: the cells that could hold it light up.",
    "Guess the middle of a narrow range until you hit. A hit clears its row and column.",
];

pub fn choice(choice: Choice) -> &'static str {
    match choice {
        Choice::ShowLower => "Lower",
        Choice::ShowUpper => "Upper",
        Choice::Guess => "Guess",
        Choice::Reset => "Reset",
        Choice::Exit => "Exit",
    }
}

fn bound(bound: Bound) -> &'static str {
    match bound {
        Bound::Lower => "lower bound",
        Bound::Upper => "upper bound",
    }
}

/// What follows "Lower" or "Upper" when a bound's button is spoken.
pub fn bound_state(value: &str) -> String {
    format!(
        " bound, {}",
        if value.is_empty() { "hidden" } else { value }
    )
}

pub fn show_title(which: Bound) -> String {
    format!("Show the {}?", bound(which))
}

pub fn show_question() -> String {
    format!(
        "From then on {}, and the other bound stays hidden. It almost never pays.",
        terms(Stakes::SHOWN)
    )
}

pub fn reset_question(balance: i32) -> &'static str {
    match balance {
        0 => "A reset costs 1 point, and you have 0. It will end the run.",
        _ => {
            "A new board costs 1 point. Both bounds are hidden again, and the stakes go back to 5 and 5."
        }
    }
}

fn terms(stakes: Stakes) -> String {
    format!(
        "a hit earns {} and a miss costs {}",
        stakes.hit, stakes.miss
    )
}

pub fn stakes(stakes: Stakes) -> String {
    format!("+{} / −{}", stakes.hit, stakes.miss)
}

pub fn row(row: usize) -> String {
    format!("Row {}", row + 1)
}

pub fn column(column: usize) -> String {
    format!("Column {}", column + 1)
}

pub fn range(range: Range) -> String {
    if range.low == range.high {
        range.low.to_string()
    } else {
        format!("{}–{}", range.low, range.high)
    }
}

fn spoken_range(range: Range) -> String {
    if range.low == range.high {
        format!("exactly {}", range.low)
    } else {
        format!("{} to {}", range.low, range.high)
    }
}

/// A cell as it is spoken. `hidden` is its number, once the board is over.
pub fn cell(cell: Cell, clues: Clues, hidden: Option<u16>) -> String {
    match (cell, hidden) {
        (Cell::Hit(number), _) => format!("cleared, hit by {number}"),
        (Cell::Cleared { .. }, Some(number)) => format!("cleared, was {number}"),
        (Cell::Cleared { .. }, None) => "cleared".into(),
        (Cell::Live(_), Some(number)) => format!("was {number}"),
        (Cell::Live(range), None) if clues == Clues::Arrows => spoken_range(range),
        (Cell::Live(_), None) => "hidden".into(),
    }
}

/// One line of the list of ranges, which spares a screen reader the walk across the board.
pub fn range_summary(range: Range, cells: usize) -> String {
    format!("{}: {}", spoken_range(range), count(cells, "cell"))
}

/// The guesses, newest first, so that a short line shows the ones that matter.
pub fn tried(view: &View) -> String {
    let mut numbers = view
        .guesses
        .iter()
        .rev()
        .map(|guess| guess.number.to_string());
    if view.guesses.is_empty() {
        String::new()
    } else {
        format!("Tried: {}", list(&mut numbers, ", "))
    }
}

pub fn result(is_hit: bool) -> &'static str {
    if is_hit { "hit" } else { "miss" }
}

pub fn history_entry(guess: &Guess) -> [String; 3] {
    [
        guess.number.to_string(),
        result(guess.is_hit()).into(),
        points(guess.points),
    ]
}

pub fn chance(chance: f64) -> String {
    percent(chance)
}

pub fn chart(likeliest: u16, chance: f64) -> String {
    format!(
        "Chance of a hit from 100 to 299. It is highest at {likeliest}: {}.",
        percent(chance)
    )
}

pub fn to_beat(score: i16) -> String {
    format!("{score} to beat")
}

pub fn use_spelling(name: &str) -> String {
    format!("Use “{name}”")
}

pub fn status(scene: &CrossoutScene) -> String {
    let view = &scene.view;
    let balance = points(view.points);
    let name = scene
        .name
        .as_ref()
        .map_or(String::new(), |name| format!(", {}", name.as_str()));
    if scene.stopped || view.outcome == Some(Outcome::Left) {
        return format!("Goodbye{name}. You finish with {balance}.");
    }
    match (scene.last, view.guesses.last(), view.bound) {
        (Some(Move::Guess(_)), Some(guess), _) => guessed(view, guess) + &ending(scene),
        (Some(Move::Show(_)), _, Some((which, value))) => {
            format!(
                "The {} is {value}, and from now on {}.",
                bound(which),
                terms(view.stakes())
            )
        }
        (Some(Move::Reset), ..) => {
            format!("The reset costs 1, leaving {balance}.{}", ending(scene))
        }
        _ => match (scene.before, view.clues) {
            (Some(Outcome::Reset), _) => {
                format!("Here is a new board, for 1 point: you have {balance}.")
            }
            (Some(_), _) => format!("Here is board {}: you have {balance}.", scene.number),
            (None, Clues::None) => format!("Welcome{name}! You have {balance}."),
            (None, Clues::Arrows) => "Guess a number from 100 to 299.".into(),
        },
    }
}

fn guessed(view: &View, guess: &Guess) -> String {
    let (number, balance) = (guess.number, points(guess.points));
    if !guess.is_hit() {
        return format!(
            "Miss: {number} costs {}, leaving {balance}{}.",
            -guess.change,
            arrows(view, number)
        );
    }
    if view.all_cleared() {
        return format!("Hit! {number} clears the board: you win with {balance}.");
    }
    let lines = |noun: &str, line_of: &dyn Fn(usize) -> usize| {
        let is_hit = |line: &usize| guess.hits.iter().any(|hit| line_of(*hit) == *line);
        let hit_lines = || (0..view.size.side()).filter(is_hit);
        let plural = if hit_lines().count() > 1 { "s" } else { "" };
        format!(
            "{noun}{plural} {}",
            list(&mut hit_lines().map(|line| (line + 1).to_string()), " and ")
        )
    };
    let rows = lines("row", &|cell| view.size.row(cell));
    let columns = lines("column", &|cell| view.size.column(cell));
    format!("Hit! {number} clears {rows} and {columns}, making {balance}.")
}

fn arrows(view: &View, number: u16) -> String {
    if view.clues == Clues::None || view.outcome.is_some() {
        return String::new();
    }
    let live = || view.cells.iter().filter_map(|cell| cell.live());
    let higher = live().filter(|range| range.low > number).count();
    format!(
        "; {} higher, {} lower",
        count(higher, "cell"),
        live().count() - higher
    )
}

fn ending(scene: &CrossoutScene) -> String {
    let view = &scene.view;
    match (view.outcome, scene.label.to_beat.map(i32::from)) {
        (Some(Outcome::Lost), _) => " Game over: you have run out of points.".into(),
        (Some(Outcome::Won), target) => {
            let target = target.filter(|_| scene.number == 1);
            let verdict = target.map_or(String::new(), |target| {
                super::share::verdict(view.points.cmp(&target), &points(target))
            });
            verdict
                + if view.clues == Clues::None {
                    " Play another board?"
                } else {
                    ""
                }
        }
        _ => String::new(),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Empty => "Type a whole number from 100 to 299 first.".into(),
        Refusal::NotWhole => "That is not a whole number in digits: guess from 100 to 299.".into(),
        Refusal::TooLow => "That is too low: every hidden number is from 100 to 299.".into(),
        Refusal::TooHigh => "That is too high: every hidden number is from 100 to 299.".into(),
        Refusal::Tried(number) => format!("You already tried {number} on this board; no charge."),
        Refusal::Beyond(Bound::Lower, value) => {
            format!("That is below the lower bound, {value}; no charge.")
        }
        Refusal::Beyond(Bound::Upper, value) => {
            format!("That is above the upper bound, {value}; no charge.")
        }
        Refusal::NoCell(number) => format!("No cell that is left could hold {number}; no charge."),
        Refusal::BoundShown(which, value) => {
            format!(
                "The {} is already shown ({value}), and a board shows only one.",
                bound(which)
            )
        }
        Refusal::Over => "This board is over.".into(),
        Refusal::OutOfPlace => "Finish this board first.".into(),
    }
}

pub fn name_error(error: &NameError) -> String {
    match error {
        NameError::Empty => "Please type your name, in the letters A to Z.".into(),
        NameError::TooLong(length) => {
            format!(
                "That name has {length} characters, and the most is {}.",
                Name::LONGEST
            )
        }
        NameError::Character { found, .. } => {
            let character = match found {
                '\u{300}'..='\u{36f}' => format!("the accent “◌{found}”"),
                '\0'..='\u{1f}'
                | '\u{7f}'..='\u{9f}'
                | '\u{ad}'
                | '\u{200b}'..='\u{206f}'
                | '\u{feff}'
                    if !('\u{2010}'..='\u{2027}').contains(found) =>
                {
                    format!("the invisible character U+{:04X}", *found as u32)
                }
                _ => format!("“{found}”"),
            };
            format!(
                "A name here has only the letters A to Z and spaces, so it cannot have {character}."
            )
        }
    }
}

pub fn hint(hint: &Hint) -> String {
    let reason = match hint.reason {
        Reason::Certain => "one cell can be nothing else".into(),
        Reason::Likeliest => format!("no number is more likely to hit ({})", percent(hint.chance)),
        Reason::Splits { cells: 1, range } => {
            format!("it narrows down the cell from {}", spoken_range(range))
        }
        Reason::Splits { cells, range } => {
            format!(
                "{cells} cells lie from {}, and it splits them up",
                spoken_range(range)
            )
        }
        Reason::Finishes => "if it hits, it clears the board".into(),
    };
    format!("Try {}: {reason}.", hint.number)
}
