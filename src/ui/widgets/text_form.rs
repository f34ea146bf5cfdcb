use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::{focus, page};
use crate::ui::state::{Claim, Focus};

/// A labelled field with its button. Enter submits.
#[component]
pub fn TextForm(
    label: String,
    value: RwSignal<String>,
    button: String,
    #[prop(into)] on_submit: Callback<(String,)>,
    #[prop(optional)] placeholder: String,
    /// Whether it takes the focus, where that does not open a keyboard over the screen.
    #[prop(optional)]
    starts_focused: bool,
    #[prop(optional)] field: NodeRef<Input>,
) -> impl IntoView {
    if starts_focused && !page::is_touch_screen() {
        expect_context::<Focus>().claim(field, Claim::Control);
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run((value.get(),));
    };
    view! {
        <form class="text-form" on:submit=submit>
            <label class="field">
                <span class="field-label">{label.clone()}</span>
                // WebKit would add the placeholder to a name that came from the `<label>`.
                <input
                    node_ref=field
                    aria-label=label
                    autocomplete="off"
                    spellcheck="false"
                    placeholder=placeholder
                    bind:value=value
                />
            </label>
            <button class="button primary" on:mousedown=focus::leave_in_field>
                {button}
            </button>
        </form>
    }
}
