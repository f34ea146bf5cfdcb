use leptos::prelude::*;

use super::paste::PasteButton;
use crate::play::teach::Page;
use crate::text::t;
use crate::ui::widgets::TopBar;

/// Stands in for a lesson or a hand-in that this device does not have.
#[component]
pub fn Missing(text: String) -> impl IntoView {
    view! {
        <TopBar title=t!(teach_title) back=Page::Lessons.address() />
        <div class="panel narrow">
            <p>{text}</p>
            <PasteButton />
        </div>
    }
}
