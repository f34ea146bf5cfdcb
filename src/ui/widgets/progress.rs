use leptos::html::Label;
use leptos::prelude::*;

/// A progress bar, for as long as there is a percentage.
#[component]
pub fn Progress(
    #[prop(into)] caption: Signal<String>,
    percent: Signal<Option<u8>>,
    #[prop(optional)] node_ref: NodeRef<Label>,
) -> impl IntoView {
    view! {
        <Show when=move || percent.get().is_some()>
            <label node_ref=node_ref class="progress">
                <span>{caption}</span>
                <progress max="100" value=percent />
            </label>
        </Show>
    }
}
