//! How to play.

use crate::play::Kind;

pub const TITLE: &str = "How to play";

/// A lead-in and its sentences.
pub type Topic = (&'static str, &'static str);

pub fn picture(kind: Kind) -> &'static str {
    match kind {
        Kind::Crossout => "The guess 212 hits a cell, and clears its row and its column.",
        Kind::Match => "Cards 7 and 9 are a pair. Cards 1 and 2 are not, and will turn back.",
    }
}

pub fn topics(kind: Kind) -> &'static [Topic] {
    match kind {
        Kind::Crossout => &[
            (
                "The aim.",
                "Each cell hides a number between two hidden bounds, from 100 to 299. Clear the board before your 100 points fall below zero. A hit earns 5 and a miss costs 5.",
            ),
            (
                "Arrows.",
                "After each guess, every cell shows the range that its number must be in. Narrow one down, and hit it.",
            ),
            (
                "Classic.",
                "No clues, so it is mostly luck: careful play wins about one board in eight. Points carry from board to board, and a reset costs 1.",
            ),
            (
                "Bounds.",
                "You may show one bound, but then a hit earns 1 and a miss costs 10. It almost never pays.",
            ),
            (
                "Keys.",
                "Type a guess and press Enter. In Classic, while a numbered button has the focus, keys 1 to 5 choose from the menu.",
            ),
        ],
        Kind::Match => &[
            (
                "The aim.",
                "A country’s first three letters are each hidden twice. Pick two cards a turn, and find every pair in as few turns as you can. Empty cards never pair.",
            ),
            (
                "Mystery.",
                "Let the game choose, and name the country from its letters at the end.",
            ),
            (
                "Two players.",
                "On One board you take turns, four each, and most pairs wins. In Rounds you solve a board each, and fewest turns wins.",
            ),
            (
                "Keys.",
                "On the board, arrows move and Enter picks. On 3×3 a digit picks that card; on larger boards, type its number, then Enter.",
            ),
        ],
    }
}

pub const COACH_TITLE: &str = "The coach and the review";
pub const COACH_TOPICS: &[Topic] = &[
    (
        "Coach.",
        "Turn it on from a game’s ⋯ menu for hints and exact odds. It sees only what you see.",
    ),
    (
        "Skill,",
        "from 0 to 100, is how close your choices came to the coach’s, whatever came of them.",
    ),
    (
        "Luck",
        "is how much better or worse things fell than your choices deserved: in points for Crossout, and in turns (on a shared board, pairs) for Place Match.",
    ),
    (
        "Daily boards",
        "are the same for everyone on the same date. Finish one that you began on its day to add to your streak.",
    ),
];
