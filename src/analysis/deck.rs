//! Best play, a computer player and the review for a deck, by the solver that letters use.
//!
//! A deck has so few different positions that nothing here needs to be done in slices.
//!
//! ```
//! use facedown::analysis::deck::{Review, hint, par};
//! use facedown::rules::Dice;
//! use facedown::rules::deck::{Board, Deal, Deck};
//! use facedown::rules::place_match::{Move, Player, Seats, Size, Turning};
//!
//! let deal = Deal::random(Deck::Names, Size::SMALL, None, &mut Dice::seeded(7)).unwrap();
//! let mut board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
//! assert!((par(&board.view()) - 622.0 / 105.0).abs() < 1e-9);
//!
//! while let Some(hint) = hint(&board.view()) {
//!     board.play(Move::Pick(hint.position)).unwrap();
//! }
//! assert_eq!(Review::of(&board, Player::One).unwrap().skill, 100);
//! ```

use super::place_match::{self, Hint};
use crate::rules::deck::{Board, View};
use crate::rules::place_match::{Level, Player};
use crate::rules::{Country, Dice};

/// The turns that best play takes on average, alone, with this board's size and turning.
pub fn par(view: &View) -> f64 {
    place_match::par(&view.stand_in).expect("a deck has no mystery")
}

/// The best next pick, unless the board is over. In a pause, it is the next turn's first.
pub fn hint(view: &View) -> Option<Hint> {
    place_match::hint(&view.stand_in)
}

/// The computer's next pick, unless the board is in a pause or over.
///
/// It depends on nothing but the view and the dice, and keeps nothing from one pick to the next.
pub fn computer_pick(view: &View, level: Level, dice: &mut Dice) -> Option<usize> {
    place_match::computer_pick(&view.stand_in, level, dice)
}

/// How one player played a finished board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The turns that best play takes on average, alone.
    pub par: f64,
    /// The turns that the player took.
    pub turns: usize,
    /// The turns that found no pair, though one had been seen.
    pub missed: Vec<Missed>,
    /// How much of what was at stake in their picks the player kept: 0 to 100.
    pub skill: u8,
    /// The turns that the fall of the cards saved; on a shared board, the pairs that it gained.
    pub luck: f64,
}

/// A pair that had been seen and was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missed {
    /// The turn's index in the view's `turns`.
    pub turn: usize,
    /// The pair's country.
    pub country: Country,
    /// Where the pair lay, from 0, in reading order.
    pub positions: [usize; 2],
}

impl Review {
    /// Reviews a board, if it is over and this player played on it.
    pub fn of(board: &Board, player: Player) -> Option<Self> {
        let review = place_match::Review::of(&board.stand_in, player)?;
        let missed = review.missed.iter().filter_map(|missed| {
            Some(Missed {
                turn: missed.turn,
                country: board.deal().faces()[missed.positions[0]]?.country,
                positions: missed.positions,
            })
        });
        Some(Self {
            par: review.par,
            turns: review.turns,
            missed: missed.collect(),
            skill: review.skill,
            luck: review.luck,
        })
    }
}
