//! Sharing a result or a challenge.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::appraised::Appraised;
use crate::platform::address::link_to;
use crate::platform::share::{Shared, copy, share};
use crate::play::result::Finished;
use crate::text::{share as words, t};
use crate::ui::state::{Announcer, Dialog, Popup};
use crate::ui::widgets::Sheet;

#[component]
pub fn ShareButton(appraised: Appraised, is_main: bool) -> impl IntoView {
    let sharing = Sharing::new();
    // The text says how good the score is, so a tap that comes before the appraisal waits for it.
    let is_wanted = RwSignal::new(false);
    Effect::new(move |_| {
        if let (true, Some(appraisal)) = (is_wanted.get(), appraised.appraisal.get()) {
            is_wanted.set(false);
            let result = appraised.result.read_untracked();
            let way = way_to(&result.address_to_share());
            sharing.offer(words::result(&result, &appraisal, &way));
        }
    });
    view! {
        <button class="button" class:primary=is_main on:click=move |_| is_wanted.set(true)>
            {t!(share_share)}
        </button>
        <CopyInstead sharing label=t!(share_copy_result) />
    }
}

#[component]
pub fn ChallengeButton(appraised: Appraised, board: Finished) -> impl IntoView {
    let sharing = Sharing::new();
    let send = move |_| {
        let result = appraised.result.read_untracked();
        if let Some(challenge) = result.challenge(&board) {
            let way = way_to(&challenge.address());
            sharing.offer(words::challenge(&result.label, &challenge, &way));
        }
    };
    view! {
        <button class="button" on:click=send>
            {t!(share_challenge)}
        </button>
        <CopyInstead sharing label=t!(share_copy_challenge) />
    }
}

/// A desktop's share sheet may have nothing that the player wants, and no way to copy.
#[component]
fn CopyInstead(sharing: Sharing, label: String) -> impl IntoView {
    view! {
        <Show when=move || sharing.unsent.read().is_some()>
            <button class="button copy-instead" on:click=move |_| sharing.copy_unsent()>
                {label.clone()}
            </button>
        </Show>
    }
}

#[component]
pub fn CopyByHand(text: String) -> impl IntoView {
    view! {
        <Sheet title=t!(share_by_hand_title)>
            <textarea readonly aria-label=t!(share_by_hand_title)>
                {text}
            </textarea>
        </Sheet>
    }
}

/// Shares a button's text, and says what came of it.
#[derive(Clone, Copy)]
struct Sharing {
    /// The text whose share sheet was cancelled.
    unsent: RwSignal<Option<String>>,
    announcer: Announcer,
    dialog: Dialog,
}

impl Sharing {
    fn new() -> Self {
        Self {
            unsent: RwSignal::new(None),
            announcer: expect_context(),
            dialog: expect_context(),
        }
    }

    fn offer(self, text: String) {
        spawn_local(async move { self.report(share(&text).await, text) });
    }

    fn copy_unsent(self) {
        if let Some(text) = self.unsent.get() {
            spawn_local(async move { self.report(copy(&text).await, text) });
        }
    }

    fn report(self, outcome: Shared, text: String) {
        match outcome {
            Shared::Sent => self.announcer.say(t!(share_shared)),
            Shared::Copied => self.announcer.say(t!(share_copied)),
            // The player may have left the screen while the sheet was open.
            Shared::Cancelled => _ = self.unsent.try_set(Some(text)),
            Shared::Refused => self.dialog.open(Popup::CopyByHand(text)),
        }
    }
}

/// What a dialog says of it. One that the system's sheet has dealt with needs no word.
pub(super) fn report_in_dialog(outcome: Shared) -> String {
    match outcome {
        Shared::Sent | Shared::Cancelled => String::new(),
        Shared::Copied => t!(share_copied),
        Shared::Refused => t!(share_by_hand),
    }
}

/// The link to an address or, where there can be none, its code and how to open that.
pub fn way_to(hash: &str) -> String {
    words::way_to(link_to(hash), hash)
}
