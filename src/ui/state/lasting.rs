//! A workaround for a leak in reactive_graph 0.2.16, which only the contexts need.
//!
//! A removed effect or memo stays in the subscriber list of each signal that it read. With a plain
//! `RwSignal` that outlives its screens, every board played would cost memory, and time at each
//! later move. `tests/soak/memory.spec.js` fails without this.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// An `RwSignal` whose readers unsubscribe when they are removed.
pub struct Lasting<T>(RwSignal<T>);

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }

    pub fn track(self) {
        if let Some(reader) = Observer::get() {
            self.0.track();
            let signal = self.0.to_any_source();
            on_cleanup(move || signal.remove_subscriber(&reader));
        }
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        self.track();
        self.0.with_untracked(read)
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// Wakes the readers only if the value is new.
    pub fn set(self, value: T)
    where
        T: PartialEq,
    {
        if self.0.with_untracked(|old| *old != value) {
            self.0.set(value);
        }
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.0.update(change);
    }
}
