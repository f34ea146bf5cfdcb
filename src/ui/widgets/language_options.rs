use leptos::prelude::*;

use crate::record::Language;

/// The languages for a `<select>`, each named and pronounced in itself. Their values are their tags.
#[component]
pub fn LanguageOptions(chosen: Signal<Option<Language>>) -> impl IntoView {
    let option = move |language: Language| {
        let tag = language.as_str().to_owned();
        view! {
            <option
                value=tag.clone()
                lang=tag
                translate="no"
                prop:selected=move || chosen.get() == Some(language)
            >
                {language.own_name()}
            </option>
        }
    };
    Language::all().map(option).collect_view()
}
