use leptos::prelude::*;

use super::lasting::Lasting;

/// What the page's one dialog shows.
#[derive(Clone, Copy)]
pub struct Dialog {
    content: Lasting<Option<ViewFn>>,
    /// Counts the openings, so that each is drawn afresh.
    openings: StoredValue<usize>,
}

impl Dialog {
    pub(super) fn new() -> Self {
        Self {
            content: Lasting::new(None),
            openings: StoredValue::new(0),
        }
    }

    pub fn open(self, draw: impl Into<ViewFn>) {
        self.openings.update_value(|count| *count += 1);
        self.content.update(|content| *content = Some(draw.into()));
    }

    pub fn close(self) {
        self.content.update(|content| *content = None);
    }

    /// For a component that another tab's change may remove, while its question is still open.
    pub fn close_with_component(self) {
        on_cleanup(move || self.close());
    }

    pub fn is_open(self) -> bool {
        self.content.with(Option::is_some)
    }

    /// What is open, with a key that no other opening has.
    pub fn content(self) -> Option<(usize, ViewFn)> {
        self.content
            .get()
            .map(|draw| (self.openings.get_value(), draw))
    }
}
