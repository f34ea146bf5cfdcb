//! Where a typed digit goes while a board is open, wherever the focus is.

use leptos::ev;
use leptos::prelude::*;

use super::guesser::Guesser;
use crate::platform::{events, keys};
use crate::ui::state::{Dialog, Focus};

/// Sends each digit to the guess. On one of Classic's numbered buttons it chooses from the menu,
/// until a second digit shows that it was the start of a guess.
pub fn gather_digits(guesser: Guesser) {
    let dialog = expect_context::<Dialog>();
    let focus = expect_context::<Focus>();
    // The choice just typed, if a guess can begin with it.
    let chosen = StoredValue::new(None);
    events::listen(ev::pointerdown, move |_| chosen.set_value(None));
    events::listen(ev::keydown, move |event| {
        if keys::is_modifier(&event) {
            return;
        }
        let before = chosen.write_value().take();
        let Some(digit) = keys::digit(&event) else {
            return;
        };
        if let Some(first) = before.filter(|_| !event.repeat()) {
            event.prevent_default();
            dialog.close();
            guesser.begin([first, digit]);
            focus.move_on();
        } else if dialog.is_open() {
            // It is for the dialog, or for nothing.
        } else if keys::is_on(&event, "[data-numbered]") && !guesser.is_half_typed() {
            event.prevent_default();
            if !event.repeat() {
                chosen.set_value(Some(digit).filter(|digit| matches!(digit, 1 | 2)));
                guesser.choose(digit);
            }
        } else {
            // The browser types the key wherever the focus is once this returns.
            guesser.focus();
            // It would type the letter or the sign that shares the digit's key.
            if !event.key().chars().all(char::is_numeric) {
                event.prevent_default();
                guesser.type_at_caret(digit);
            }
        }
    });
}
