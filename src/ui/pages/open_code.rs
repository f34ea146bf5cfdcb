//! The box that opens a pasted code or link. An installed app has no address bar to paste it in.

use leptos::html::Input;
use leptos::prelude::*;

use crate::play::pasted;
use crate::text::{problems, t};
use crate::ui::state::{Device, Dialog, Focus, Navigation, Popup};
use crate::ui::widgets::{Sheet, TextForm};

#[component]
pub fn OpenCode() -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    view! {
        <button class="open-code" on:click=move |_| dialog.open(Popup::OpenCode)>
            {t!(share_open_code)}
        </button>
    }
}

#[component]
pub fn CodeSheet() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let dialog = expect_context::<Dialog>();
    let device = expect_context::<Device>();
    let value = RwSignal::new(String::new());
    let field = NodeRef::<Input>::new();
    expect_context::<Focus>().take_for_typing(field);
    let (cause, set_cause) = signal(String::new());
    let open = move |typed: String| {
        if pasted::is_for_marking(&typed) {
            return dialog.open(Popup::PasteHandIns(typed));
        }
        match pasted::read(&typed) {
            Ok(route) => {
                dialog.close();
                navigation.go(&route.address());
            }
            Err(problem) => set_cause.set(problems::cause(&problem, device.today())),
        }
    };
    view! {
        <Sheet title=t!(share_open_code) text=t!(share_open_code_text)>
            <TextForm
                label=t!(share_open_code_label)
                field
                value
                button=t!(share_open_code_button)
                on_submit=open
            />
            // The page's live region is inert behind a dialog.
            <p class="open-code-cause" role="alert">
                {cause}
            </p>
        </Sheet>
    }
}
