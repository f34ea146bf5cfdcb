//! Best play, a computer player, and the review of a finished board, of letters or of a deck.
//!
//! ```
//! use facedown::analysis::place_match::{Review, hint, par};
//! use facedown::rules::place_match::{Board, Deal, Move, Player, Seats, Topic, Turning};
//! use facedown::rules::{Dice, Place};
//!
//! let place = Place::parse("Mauritius").unwrap();
//! let topics = vec![Topic { place, mystery: false }];
//! let deal = Deal::random(topics, &mut Dice::seeded(7)).unwrap();
//! let mut board = Board::new(deal, Turning::OneAtATime, Seats::Solo);
//! assert!((par(board.view()).unwrap() - 1079.0 / 180.0).abs() < 1e-9);
//!
//! while let Some(hint) = hint(board.view()) {
//!     board.play(Move::Pick(hint.position)).unwrap();
//! }
//! assert_eq!(Review::of(&board, Player::One).unwrap().skill, 100);
//! ```

mod analyst;
mod coach;
mod computer;
mod review;
mod situation;
mod solver;
mod state;

pub use analyst::Analyst;
pub use coach::{Hint, Reason, hint, par};
pub use computer::computer_pick;
pub use review::{Missed, Review, Reviewer};
