//! The rules of two games of hidden grids, and their exact odds.
//!
//! [`rules`] plays Crossout and Place Match; `analysis` computes chances, hints and reviews from
//! what a player can see. Neither needs a browser, a clock or a source of entropy.
//!
//! ```
//! use facedown::rules::crossout::{Board, Clues, Deal, Move, Size};
//! use facedown::rules::Dice;
//!
//! let deal = Deal::random(Size::ARROWS, &mut Dice::seeded(7));
//! let mut board = Board::new(deal, Clues::Arrows);
//! board.play(Move::Guess(200)).unwrap();
//! assert_eq!(board.view().guesses.len(), 1);
//! ```

#![warn(missing_docs)]

pub mod analysis;
pub mod rules;

// The app's own layers. They are `pub` only so that the page, the tests and the fuzzers can reach
// them, and are no part of the library's interface.
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod text;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod platform;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod ui;
