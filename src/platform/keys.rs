//! Keys, on any layout.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::rules::crossout::decimal_digit;

/// The digit that a key types, in any script, or else the one printed on it: AZERTY's top row
/// types its digits only with Shift. A shortcut types none.
pub fn digit(event: &KeyboardEvent) -> Option<u8> {
    if is_shortcut(event) {
        return None;
    }
    let typed = event.key().parse().ok().and_then(decimal_digit);
    let printed = || event.code().strip_prefix("Digit")?.parse().ok();
    typed.or_else(|| printed().filter(|_| !event.shift_key()))
}

pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

/// Whether it is only Shift, which some keyboards need for each digit.
pub fn is_modifier(event: &KeyboardEvent) -> bool {
    event.key() == "Shift"
}

/// Whether the focus was on an element that matches a selector.
pub fn is_on(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// Whether a key types a letter or its accent, with the focus on nothing that takes text.
pub fn is_stray_letter(event: &KeyboardEvent) -> bool {
    const TAKES_TEXT: &str = "input:not([type=radio], [type=checkbox]), select, textarea";
    let is_letter = event.key().parse().is_ok_and(char::is_alphabetic) || event.key() == "Dead";
    is_letter && !(is_on(event, TAKES_TEXT) || event.ctrl_key() || event.meta_key())
}
