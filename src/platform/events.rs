//! Listeners on the window that last as long as the caller's component.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Event;

/// Hears an event after the elements that it was for.
pub fn listen(name: &'static str, handler: impl Fn(Event) + 'static) {
    add(name, EventListenerPhase::Bubble, handler);
}

/// Hears an event before them, and so can keep it from them.
pub fn intercept<E: JsCast>(name: &'static str, handler: impl Fn(E) + 'static) {
    add(name, EventListenerPhase::Capture, handler);
}

fn add<E: JsCast>(name: &'static str, phase: EventListenerPhase, handler: impl Fn(E) + 'static) {
    let options = EventListenerOptions {
        phase,
        passive: false,
    };
    let run = move |event: &Event| untrack(|| handler(event.clone().unchecked_into()));
    // The component owns what it stores, and dropping a listener removes it.
    StoredValue::new_local(EventListener::new_with_options(
        &window(),
        name,
        options,
        run,
    ));
}
