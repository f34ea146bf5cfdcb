use leptos::prelude::*;

/// A large number with its caption.
#[component]
pub fn Figure(value: String, caption: String) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="figure-value">{value}</span>
            " "
            <span class="muted">{caption}</span>
        </div>
    }
}
