//! The one dialog. The browser's own `<dialog>` traps the focus, and gives it back on closing.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::buttons::Press;
use super::{Button, Glyph, Group, IconButton, redraw};
use crate::platform::page;
use crate::text::common;
use crate::ui::app::{App, use_app};

#[component]
pub fn Sheet() -> impl IntoView {
    let app = use_app();
    Effect::new(move || {
        let is_wanted = app.sheet.read().is_some();
        if let Some(dialog) = page::find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>)
        {
            dialog.close();
            if is_wanted {
                let _ = dialog.show_modal();
            }
        }
    });
    let close_from_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == page::find("dialog").map(Into::into) {
            app.sheet.set(None);
        }
    };
    view! {
        <dialog
            aria-labelledby="sheet-title"
            aria-describedby="sheet-text"
            on:click=close_from_backdrop
            on:cancel=move |_: web_sys::Event| app.sheet.set(None)
        >
            // Close comes first, and so has the focus: a stray key commits to nothing.
            <IconButton glyph=Glyph::Close label=common::CLOSE on_press=move || app.sheet.set(None) />
            {redraw(move || app.sheet.get().map_or(().into_any(), |sheet| untrack(|| sheet.run())))}
        </dialog>
    }
}

/// What a dialog holds.
#[component]
pub fn SheetBody(
    #[prop(into)] title: String,
    #[prop(optional)] text: String,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="sheet">
            <h2 id="sheet-title">{title}</h2>
            <p id="sheet-text">{text}</p>
            {children()}
        </div>
    }
}

/// Asks before doing something that cannot be undone.
pub fn confirm(app: App, title: String, question: String, yes: &'static str, then: Press) {
    let draw = move || {
        let then = then.clone();
        let agree = move || {
            app.sheet.set(None);
            then.run();
        };
        view! {
            <SheetBody title=title.clone() text=question.clone()>
                <Group class="row">
                    <Button label=common::CANCEL on_press=move || app.sheet.set(None) />
                    <Button class="button primary" label=yes on_press=agree />
                </Group>
            </SheetBody>
        }
    };
    app.sheet.set(Some(draw.into()));
}
