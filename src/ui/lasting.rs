//! A signal that outlives the screens that read it.
//!
//! Leptos leaves a removed effect or memo in the subscriber list of each signal that it read. With
//! a plain `RwSignal`, every board played would cost memory, and time at each later move.

use std::ops::{Deref, DerefMut};

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, Source, ToAnySource};

/// An `RwSignal` whose readers unsubscribe when they are removed. The signal itself is kept
/// private, so that there is no other way to track it.
pub struct Lasting<T>(RwSignal<T>);

impl<T: Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }

    pub fn track(&self) {
        self.0.track();
        unsubscribe_on_cleanup(self.0.to_any_source());
    }

    pub fn read(&self) -> impl Deref<Target = T> + use<T> {
        self.track();
        self.0.read_untracked()
    }

    pub fn get(&self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }

    pub fn read_untracked(&self) -> impl Deref<Target = T> + use<T> {
        self.0.read_untracked()
    }

    pub fn get_untracked(&self) -> T
    where
        T: Clone,
    {
        self.0.get_untracked()
    }

    pub fn set(&self, value: T) {
        self.0.set(value);
    }

    pub fn write(&self) -> impl DerefMut<Target = T> {
        self.0.write()
    }
}

fn unsubscribe_on_cleanup(signal: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || signal.remove_subscriber(&reader));
    }
}
