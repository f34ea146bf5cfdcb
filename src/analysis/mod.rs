//! Exact odds, hints, reviews and a computer player for both games.
//!
//! Whatever advises or plays takes only a `View`, so it cannot peek. A review takes a finished
//! `Board`. Only `+`, `−`, `×`, `÷` and square roots are used, so that every platform gives the
//! same answers to the last bit. `docs/mathematics.md` has the methods.

pub mod crossout;
pub mod place_match;

/// `part` of `whole`, to the nearest hundredth.
fn percent(part: f64, whole: f64) -> u8 {
    (100.0 * part / whole + 0.5) as u8
}
