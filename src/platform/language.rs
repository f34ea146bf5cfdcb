//! The page's language, and what `src/shell/language.js` did about it before the app ran.

use js_sys::Reflect;
use leptos::prelude::{document, window};

use super::{intl, page};
use crate::record::Language;
use crate::text::{self, Translation};

/// The first of the browser's languages that the app has.
pub fn browsers() -> Language {
    attribute("data-browser-language")
}

/// Reads a language's file. Where it has names for several regions, the browser's list chooses.
pub fn read(file: String) -> Option<Translation> {
    let tags = window().navigator().languages();
    let locales = Vec::from_iter(tags.iter().filter_map(|tag| tag.as_string()));
    Translation::parse(file, &locales)
}

/// The language that the page asked for, and its file if that has arrived.
pub fn downloaded() -> (Language, Option<String>) {
    let file = Reflect::get(&window(), &"languageFile".into()).unwrap_or_default();
    (attribute("lang"), file.as_string())
}

/// Changes the language of all that is said, dealt and read from now on.
pub fn install(language: Language, translation: Translation) {
    text::set_translation(translation);
    intl::install(language);
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", language.as_str());
    }
}

fn attribute(name: &str) -> Language {
    let language = page::root_attribute(name).and_then(|tag| Language::parse(&tag));
    language.unwrap_or(Language::ENGLISH)
}
