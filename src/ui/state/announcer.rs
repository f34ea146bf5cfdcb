use std::sync::Arc;

use leptos::prelude::*;

use super::lasting::Lasting;
use crate::text::Speech;

type Wording = Arc<dyn Fn() -> String + Send + Sync>;

/// What the page's one live region says.
#[derive(Clone, Copy)]
pub struct Announcer {
    speech: Lasting<Speech>,
    is_seen: Lasting<bool>,
    /// How to say it in another language, if it is a report.
    wording: StoredValue<Option<Wording>>,
}

impl Announcer {
    pub(super) fn new() -> Self {
        Self {
            speech: Lasting::new(Speech::default()),
            is_seen: Lasting::new(false),
            wording: StoredValue::new(None),
        }
    }

    pub fn speech(self) -> Speech {
        self.speech.get()
    }

    /// Whether the speech is also to be shown.
    pub fn is_seen(self) -> bool {
        self.is_seen.get()
    }

    pub fn say(self, speech: impl Into<Speech>) {
        let mut speech = speech.into();
        let is_something = speech != Speech::default();
        self.is_seen.set(is_something);
        self.wording.set_value(None);
        self.speech.update(|last| {
            // A screen reader speaks a repeated sentence only if the region's text has changed.
            if is_something && speech == *last {
                speech.rest.push('\u{a0}');
            }
            *last = speech;
        });
    }

    /// Has a screen reader speak what the region holds, by a change that nobody can see.
    pub fn repeat(self) {
        self.speech.update(|speech| speech.unseen.push('\u{a0}'));
    }

    /// Says what came of something that may change the language, such as an import.
    pub fn report(self, wording: impl Fn() -> String + Send + Sync + 'static) {
        self.say(wording());
        self.wording.set_value(Some(Arc::new(wording)));
    }

    /// Says a report again in a language that has just changed, and drops any other speech.
    pub(super) fn reword(self) {
        let wording = self.wording.get_value();
        self.say(wording.as_ref().map(|say| say()).unwrap_or_default());
        self.wording.set_value(wording);
    }

    /// Speaks what the screen already shows elsewhere.
    pub fn say_unseen(self, speech: impl Into<Speech>) {
        self.say(speech);
        self.is_seen.set(false);
    }

    /// Takes back a sentence that is no longer true, unless something else has been said since.
    pub fn withdraw(self, sentence: &str) {
        if untrack(|| self.speech()).rest.trim_end() == sentence {
            self.hush();
        }
    }

    pub fn hush(self) {
        self.say(Speech::default());
    }
}
