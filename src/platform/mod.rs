//! The browser. Every call that can throw is caught here, so the rest never sees a `JsValue`.

pub mod address;
pub mod audio;
pub mod clipboard;
pub mod clock;
pub mod collation;
pub mod events;
pub mod fields;
pub mod files;
pub mod fingers;
pub mod focus;
pub mod intl;
pub mod keys;
pub mod language;
pub mod network;
pub mod page;
pub mod share;
pub mod storage;
pub mod taps;
pub mod updates;

use crate::rules::Dice;

/// Dice seeded by the browser's cryptographic generator.
pub fn dice() -> Dice {
    let mut entropy = [0; 32];
    match getrandom::fill(&mut entropy) {
        Ok(()) => Dice::from_entropy(entropy),
        Err(_) => Dice::seeded(clock::now().millis),
    }
}
