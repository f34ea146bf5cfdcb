//! The one dialog. The browser's own `<dialog>` traps the focus, and gives it back on closing.

use leptos::prelude::*;
use leptos::{ev, html};

use super::notices::ExportFirst;
use crate::text::t;
use crate::ui::crossout::{MenuBounds, TriedList};
use crate::ui::game::{AskFirst, ClassLink, CopyByHand, GameMenu, ReplySheet};
use crate::ui::pages::{CodeSheet, ConfirmErase, ConfirmImport, ConfirmResume, ShareFile};
use crate::ui::state::{Dialog, Popup};
use crate::ui::teach::{ConfirmChore, PasteSheet};
use crate::ui::widgets::{Glyph, IconButton};
use crate::ui::world::CountrySheet;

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
            // A list of one, so that each opening gets new elements.
            <For
                each=move || dialog.popup()
                key=|(opening, _)| *opening
                children=|(_, popup)| draw(popup)
            />
        </dialog>
    }
}

fn draw(popup: Popup) -> AnyView {
    match popup {
        Popup::Ask(question, intent) => view! { <AskFirst question intent /> }.into_any(),
        Popup::GameMenu => view! {
            <GameMenu>
                <MenuBounds />
            </GameMenu>
        }
        .into_any(),
        Popup::Tried => view! { <TriedList /> }.into_any(),
        Popup::ClassLink { mode, typed } => view! { <ClassLink mode typed /> }.into_any(),
        Popup::Reply(result) => view! { <ReplySheet result=*result /> }.into_any(),
        Popup::CopyByHand(text) => view! { <CopyByHand text /> }.into_any(),
        Popup::Country(country) => view! { <CountrySheet country /> }.into_any(),
        Popup::OpenCode => view! { <CodeSheet /> }.into_any(),
        Popup::Resume(id) => view! { <ConfirmResume id /> }.into_any(),
        Popup::Erase => view! { <ConfirmErase /> }.into_any(),
        Popup::Import(import) => view! { <ConfirmImport import /> }.into_any(),
        Popup::ShareFile { name, text } => view! { <ShareFile name text /> }.into_any(),
        Popup::ExportFirst => view! { <ExportFirst /> }.into_any(),
        Popup::PasteHandIns(pasted) => view! { <PasteSheet pasted /> }.into_any(),
        Popup::Chore(chore) => view! { <ConfirmChore chore /> }.into_any(),
    }
}
