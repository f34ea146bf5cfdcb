//! What every field for a country does: on the set-up screen, between boards and in a mystery.

use leptos::ev;
use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::{clock, events, focus, keys};
use crate::play::Event;
use crate::play::place_match::Intent;
use crate::ui::state::{Dialog, OpenGame};

/// For this long a second Enter, in the emptied field, leaves the reply to the first.
const READING_MS: u64 = 1500;

/// Sends what was typed as an intent, and empties the field if it is taken. Text that is refused
/// stays, and so does text whose deal may yet be cancelled.
pub fn country_sender(
    typed: RwSignal<String>,
    intent: fn(String) -> Intent,
) -> impl Fn(String) + Copy {
    let game = expect_context::<OpenGame>();
    let taken_at = StoredValue::new(0);
    move |text: String| {
        let now = clock::now().millis;
        if text.is_empty() && now.abs_diff(taken_at.get_value()) < READING_MS {
            return;
        }
        let answer = game.try_send(intent(text));
        let is_taken =
            answer.is_ok_and(|events| !matches!(events.last(), Some(Event::AskedToReplace(_))));
        if is_taken {
            taken_at.try_set_value(now);
            typed.try_set(String::new());
        }
    }
}

/// Sends a country's name to its field from wherever it is typed.
pub fn gather_stray_letters(field: NodeRef<Input>) {
    let dialog = expect_context::<Dialog>();
    events::listen(ev::keydown, move |event| {
        if keys::is_stray_letter(&event)
            && !dialog.is_open()
            && let Some(field) = field.get()
        {
            // The browser types the key wherever the focus is once this returns.
            focus::move_to(&field);
        }
    });
}
