//! Keys, on any layout.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement, KeyboardEvent};

use crate::rules::crossout::decimal_digit;

/// The digit that a key types, in any script, or else the one printed on it: AZERTY's top row
/// types its digits only with Shift.
pub fn digit(event: &KeyboardEvent) -> Option<u8> {
    let typed = event.key().parse().ok().and_then(decimal_digit);
    let printed = || event.code().strip_prefix("Digit")?.parse().ok();
    typed.or_else(|| printed().filter(|_| !event.shift_key()))
}

/// Whether the focus was on a link, and so on its way out of the game.
pub fn is_on_link(event: &KeyboardEvent) -> bool {
    event
        .target()
        .is_some_and(|target| target.has_type::<HtmlAnchorElement>())
}

/// Whether a key types a letter or its accent, with the focus on nothing that takes text.
pub fn is_stray_letter(event: &KeyboardEvent) -> bool {
    const TAKES_TEXT: &str = "input:not([type=radio], [type=checkbox]), select, textarea";
    let is_letter = event.key().parse().is_ok_and(char::is_alphabetic) || event.key() == "Dead";
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_taken = target.is_some_and(|target| target.matches(TAKES_TEXT) == Ok(true));
    is_letter && !(is_taken || event.ctrl_key() || event.meta_key())
}
