use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::text::{Speech, t};
use crate::ui::state::{Announcer, Saves};

/// How long a screen reader may take to notice a new live region.
const NOTICED_MS: u32 = 500;

/// The live region. It stays while screens come and go, because a new one is not listened to, and
/// the style sheet finds it a place in each layout.
#[component]
pub fn Status() -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let saves = expect_context::<Saves>();
    let speech = Memo::new(move |_| announcer.speech());
    // What it begins with is not spoken, and on a board that is the opening instruction.
    let first = speech.get_untracked();
    StoredValue::new_local(Timeout::new(NOTICED_MS, move || {
        if first != Speech::default() && first == speech.get_untracked() {
            announcer.repeat();
        }
    }));
    view! {
        <p id="status" role="status" class="status" class:is-quiet=move || !announcer.is_seen()>
            <Show when=move || !speech.read().lead.is_empty()>
                <span class="status-lead">{move || speech.get().lead}</span>
                " "
            </Show>
            <span>{move || speech.get().rest}</span>
            <Show when=move || !speech.read().unseen.is_empty()>
                <span class="spoken">" " {move || speech.get().unseen}</span>
            </Show>
            <Show when=move || !saves.notices().is_empty()>
                <span class="spoken">" " {t!(common_notice_above)}</span>
            </Show>
        </p>
    }
}
