use leptos::prelude::*;

use crate::record::Language;
use crate::ui::state::{Announcer, Languages};
use crate::ui::widgets::LanguageOptions;

/// Chooses the page's language. It goes inside its label.
#[component]
pub fn LanguageSelect() -> impl IntoView {
    let languages = expect_context::<Languages>();
    let announcer = expect_context::<Announcer>();
    let choose = move |event| {
        if let Some(language) = Language::parse(&event_target_value(&event)) {
            announcer.hush();
            languages.choose(language);
        }
    };
    let chosen = Signal::derive(move || Some(languages.chosen()));
    view! {
        <select translate="no" on:change=choose>
            <LanguageOptions chosen />
        </select>
    }
}
