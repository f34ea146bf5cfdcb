use leptos::prelude::*;

use super::lasting::Lasting;
use crate::platform::address;
use crate::play::{Visit, Way};

/// The visit of the tab's current history entry, which keeps a copy of it.
#[derive(Clone, Copy)]
pub(super) struct History {
    visit: Lasting<Visit>,
    /// The address of that entry, until the address bar is seen to have moved on.
    hash: StoredValue<Option<String>>,
}

impl History {
    pub fn new() -> Self {
        Self {
            visit: Lasting::new(Visit::default()),
            hash: StoredValue::default(),
        }
    }

    /// Whether the address bar still shows the visit's address.
    pub fn is_here(self) -> bool {
        self.hash.get_value() == Some(address::hash())
    }

    pub fn with<T>(self, read: impl FnOnce(&Visit) -> T) -> T {
        self.visit.with(read)
    }

    /// The visit, without subscribing to it.
    pub fn peek(self) -> Visit {
        untrack(|| self.visit.get())
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Visit) -> T) -> T {
        let mut visit = self.peek();
        let result = change(&mut visit);
        self.visit.set(visit);
        self.keep();
        result
    }

    /// Turns to the entry that the address bar now shows.
    pub fn arrive(self, kept: Option<String>, way: Way) {
        let hash = address::hash();
        self.visit
            .set(self.peek().next(&hash, kept.as_deref(), way));
        self.hash.set_value(Some(hash));
    }

    /// Copies the visit to its entry, unless the address has already moved on.
    pub fn keep(self) {
        if self.is_here() {
            address::keep(&untrack(|| self.with(Visit::write)));
        } else {
            self.hash.set_value(None);
        }
    }
}
