use leptos::prelude::*;

use crate::text::t;

const NOTICES: &str = concat!(
    include_str!("../../rules/world/LICENSES.txt"),
    "\n",
    include_str!("../../rules/country/CLDR-LICENSE.txt"),
    "\n",
    include_str!("../../rules/country/OFFICIAL-NAMES.txt")
);

/// Where the flags, the map and the names come from, with the notices that must go with them.
#[component]
pub fn Credits() -> impl IntoView {
    view! {
        <p>{t!(world_credits)}</p>
        <details class="credits">
            <summary>{t!(world_notices)}</summary>
            <div lang="en" translate="no">
                {NOTICES.split("\n\n").map(|paragraph| view! { <p>{paragraph}</p> }).collect_view()}
            </div>
        </details>
    }
}
