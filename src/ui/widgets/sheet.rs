//! The one dialog. The browser's own `<dialog>` traps the focus, and gives it back on closing.

use leptos::prelude::*;
use leptos::{ev, html};

use super::icon::{Glyph, IconButton};
use crate::text::t;
use crate::ui::state::Dialog;

/// Shows whatever the [`Dialog`] context holds.
#[component]
pub fn Modal() -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let node = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let is_open = dialog.is_open();
        if let Some(element) = node.get() {
            element.close();
            if is_open {
                _ = element.show_modal();
            }
        }
    });
    let is_on_backdrop = move |event: &ev::Event| event.target() == node.get().map(Into::into);
    // A drag that selects text and ends outside also counts as a click on the backdrop.
    let began_inside = StoredValue::new(false);
    let close_from_backdrop = move |event: ev::MouseEvent| {
        if is_on_backdrop(&event) && !began_inside.get_value() {
            dialog.close();
        }
    };
    view! {
        <dialog
            node_ref=node
            aria-labelledby="sheet-title"
            aria-describedby="sheet-text"
            on:pointerdown=move |event| began_inside.set_value(!is_on_backdrop(&event))
            on:click=close_from_backdrop
            on:cancel=move |_: ev::Event| dialog.close()
        >
            // Close comes first, and so has the focus: a stray key commits to nothing.
            <IconButton glyph=Glyph::Close label=t!(common_close) on_press=move || dialog.close() />
            <For each=move || dialog.content() key=|(opening, _)| *opening children=|(_, draw)| untrack(|| draw.run()) />
        </dialog>
    }
}

/// What a dialog holds.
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
pub fn Confirm(
    title: String,
    question: String,
    yes: String,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let agree = move |_| {
        dialog.close();
        on_yes.run(());
    };
    view! {
        <Sheet title text=question>
            <div class="row">
                <button class="button" on:click=move |_| dialog.close()>{t!(common_cancel)}</button>
                <button class="button primary" on:click=agree>{yes}</button>
            </div>
        </Sheet>
    }
}
