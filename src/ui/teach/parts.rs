//! What several of the teacher's screens have.

use leptos::prelude::*;

use crate::text::{t, teach as words};

/// What a teacher should know before trusting a table.
#[component]
pub fn SmallPrint() -> impl IntoView {
    view! {
        <div class="teach-small-print">
            <p>{t!(teach_privacy)} " " {t!(teach_proof)}</p>
            <p>{words::limits()}</p>
        </div>
    }
}

/// A progress bar, for as long as there is a percentage.
#[component]
pub fn Progress(caption: String, percent: Signal<Option<u8>>) -> impl IntoView {
    view! {
        <label class="teach-progress" hidden=move || percent.get().is_none()>
            <span>{caption}</span>
            <progress max="100" value=move || percent.get() />
        </label>
    }
}
