use leptos::prelude::*;

/// Something that is on or off.
#[component]
pub fn Switch(
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=is_on
                on:change:target=move |event| on_switch.run((event.target().checked(),))
            />
        </label>
    }
}
