use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::text::t;

/// A country that has been chosen, and that a tap takes back.
#[component]
pub fn Removable(name: String, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    let label = t!(place_match_remove, country = name);
    view! {
        <button class="button suggestion" aria-label=label on:click=move |_| on_remove.run(())>
            {name}
            <Icon glyph=Glyph::Close />
        </button>
    }
}
