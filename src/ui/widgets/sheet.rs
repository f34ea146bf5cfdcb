//! What a dialog holds.

use leptos::prelude::*;

use crate::text::{Question, t};
use crate::ui::state::Dialog;

#[component]
pub fn Sheet(title: String, #[prop(optional)] text: String, children: Children) -> impl IntoView {
    view! {
        <div class="sheet">
            <h2 id="sheet-title">{title}</h2>
            <p id="sheet-text">{text}</p>
            {children()}
        </div>
    }
}

/// A sheet that asks before doing what cannot be undone.
#[component]
pub fn Confirm(question: Question, #[prop(into)] on_yes: Callback<()>) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let Question { title, text, yes } = question;
    let agree = move |_| {
        dialog.close();
        on_yes.run(());
    };
    view! {
        <Sheet title text>
            <div class="row">
                <button class="button" on:click=move |_| dialog.close()>
                    {t!(common_cancel)}
                </button>
                <button class="button primary" on:click=agree>
                    {yes}
                </button>
            </div>
        </Sheet>
    }
}
