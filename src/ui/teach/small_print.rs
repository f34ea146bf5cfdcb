use leptos::prelude::*;

use crate::text::{t, teach as words};

/// What a teacher should know before trusting a table.
#[component]
pub fn SmallPrint() -> impl IntoView {
    view! {
        <div class="small-print">
            <p>{t!(teach_privacy)} " " {t!(share_replay_proof)}</p>
            <p>{words::limits()}</p>
        </div>
    }
}
