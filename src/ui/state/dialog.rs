use std::sync::Arc;

use leptos::prelude::*;

use super::lasting::Lasting;
use crate::play::result::GameResult;
use crate::play::teach::Handle;
use crate::play::transfer::Import;
use crate::play::{Intent, Mode};
use crate::record::{GameId, LessonId};
use crate::rules::Country;
use crate::text::Question;

/// All that the page's one dialog can show. `ui/shell/modal.rs` draws each.
#[derive(Clone)]
pub enum Popup {
    /// A question about the open game, and what a yes sends.
    Ask(Question, Intent),
    GameMenu,
    /// The numbers tried on a Classic board.
    Tried,
    ClassLink {
        mode: Mode,
        /// What is in the set-up screen's field.
        typed: String,
    },
    /// The answer to a friend's challenge.
    Reply(Box<GameResult>),
    CopyByHand(String),
    Country(Country),
    OpenCode,
    /// Whether to resume a past game in place of the one under way.
    Resume(GameId),
    Erase,
    Import(Import),
    ShareFile {
        name: String,
        text: Arc<str>,
    },
    /// Whether to update, though something is not saved.
    ExportFirst,
    /// With what is in its field at first.
    PasteHandIns(String),
    Chore(Chore),
}

/// What a teacher is asked about first.
#[derive(Clone, Copy)]
pub enum Chore {
    ClearDraft,
    CopyToDraft(LessonId),
    DeleteHandIn(LessonId, Handle),
    DeleteResults(LessonId),
    DeleteLesson(LessonId),
}

/// What the page's one dialog shows.
#[derive(Clone, Copy)]
pub struct Dialog {
    popup: Lasting<Option<Popup>>,
    /// Counts the openings, so that each is drawn afresh.
    openings: StoredValue<usize>,
}

impl Dialog {
    pub(super) fn new() -> Self {
        Self {
            popup: Lasting::new(None),
            openings: StoredValue::new(0),
        }
    }

    pub fn open(self, popup: Popup) {
        self.openings.update_value(|count| *count += 1);
        self.popup.update(|shown| *shown = Some(popup));
    }

    pub fn close(self) {
        if untrack(|| self.is_open()) {
            self.popup.update(|shown| *shown = None);
        }
    }

    /// For a component that another tab's change may remove, while its question is still open.
    pub fn close_with_component(self) {
        // When the whole app is removed, the dialog may have gone first.
        on_cleanup(move || {
            if !self.openings.is_disposed() {
                self.close();
            }
        });
    }

    pub fn is_open(self) -> bool {
        self.popup.with(Option::is_some)
    }

    /// What is open, with a key that no other opening has.
    pub fn popup(self) -> Option<(usize, Popup)> {
        Some((self.openings.get_value(), self.popup.get()?))
    }
}
