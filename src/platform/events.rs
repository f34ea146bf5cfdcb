//! Listeners on the window that last as long as the caller's component.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, MutationObserver, MutationObserverInit};

/// Hears an event after the elements that it was for. It is `window_event_listener`, with its removal.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    add(event, options(EventListenerPhase::Bubble, false), handler);
}

/// Hears an event before them, and so can keep it from them.
pub fn intercept<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    add(event, options(EventListenerPhase::Capture, false), handler);
}

/// Hears an event that it will never cancel, so that scrolling need not wait.
pub fn listen_passively<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    add(event, options(EventListenerPhase::Capture, true), handler);
}

/// Hears of each change that adds or removes a part of the page.
pub fn on_redraw(handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler);
    let Ok(observer) = MutationObserver::new(handler.as_ref().unchecked_ref()) else {
        return;
    };
    let parts = MutationObserverInit::new();
    parts.set_child_list(true);
    parts.set_subtree(true);
    _ = observer.observe_with_options(&document(), &parts);
    StoredValue::new_local(Watcher {
        observer,
        _handler: handler,
    });
}

struct Watcher {
    observer: MutationObserver,
    _handler: Closure<dyn Fn()>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn options(phase: EventListenerPhase, passive: bool) -> EventListenerOptions {
    EventListenerOptions { phase, passive }
}

fn add<E>(event: E, options: EventListenerOptions, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    let run = move |event: &Event| untrack(|| handler(event.clone().unchecked_into()));
    // The component owns what it stores, and dropping a listener removes it.
    StoredValue::new_local(EventListener::new_with_options(
        &window(),
        event.name(),
        options,
        run,
    ));
}
