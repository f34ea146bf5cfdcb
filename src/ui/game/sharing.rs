//! Sharing a result or a challenge.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::appraised::Appraised;
use crate::platform::address::link_to;
use crate::platform::share::{Shared, share};
use crate::play::result::Finished;
use crate::text::{share as words, t};
use crate::ui::state::{Announcer, Dialog};
use crate::ui::widgets::Sheet;

#[component]
pub fn ShareButton(appraised: Appraised) -> impl IntoView {
    let offer = use_sharing();
    // The text says how good the score is, so a tap that comes before the appraisal waits for it.
    let is_wanted = RwSignal::new(false);
    Effect::new(move |_| {
        if let (true, Some(appraisal)) = (is_wanted.get(), appraised.appraisal.get()) {
            is_wanted.set(false);
            let result = appraised.result.read_untracked();
            offer(words::result(
                &result,
                &appraisal,
                &way_to(&result.address_to_share()),
            ));
        }
    });
    view! { <button class="button" on:click=move |_| is_wanted.set(true)>{t!(share_share)}</button> }
}

#[component]
pub fn ChallengeButton(appraised: Appraised, board: Finished) -> impl IntoView {
    let offer = use_sharing();
    let send = move |_| {
        let result = appraised.result.read_untracked();
        if let Some(challenge) = result.challenge(&board) {
            offer(words::challenge(
                &result.label,
                &challenge,
                &way_to(&challenge.address()),
            ));
        }
    };
    view! { <button class="button" on:click=send>{t!(share_challenge)}</button> }
}

/// Gives a function that shares some text, and says what came of it.
fn use_sharing() -> impl Fn(String) + Copy {
    let (announcer, dialog) = (expect_context::<Announcer>(), expect_context::<Dialog>());
    move |text| {
        spawn_local(async move {
            match share(&text).await {
                Shared::Sent => announcer.say(t!(share_shared)),
                Shared::Copied => announcer.say(t!(share_copied)),
                Shared::Cancelled => {}
                Shared::Refused => dialog.open(move || view! { <CopyByHand text=text.clone() /> }),
            }
        });
    }
}

#[component]
fn CopyByHand(text: String) -> impl IntoView {
    view! {
        <Sheet title=t!(share_by_hand_title)>
            <textarea readonly aria-label=t!(share_by_hand_title)>{text}</textarea>
        </Sheet>
    }
}

fn way_to(hash: &str) -> String {
    words::way_to(link_to(hash), hash)
}
