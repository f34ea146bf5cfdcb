//! The document around the app: its theme, its focus, and its loading note.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MediaQueryList};

/// Removes the loading note. If the app panics, `src/shell/start.js` puts up another.
pub fn take_over() {
    if let Some(note) = find("#loading") {
        note.remove();
    }
    #[cfg(not(split))]
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the focus to the first match, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Takes the focus from elements that are about to be removed. Removing one with the focus would
/// make the browser lay the page out there and then, half changed, and again for the next frame.
pub fn release_focus(within: &str) {
    if let Some(element) = find(&format!("{within} :focus")) {
        let _ = element.blur();
    }
}

/// Whether the focus is nowhere, as it is after its element was removed.
pub fn focus_is_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|active| active.tag_name() == "BODY")
}

pub fn is_visible() -> bool {
    !document().hidden() && document().visibility_state() == web_sys::VisibilityState::Visible
}

pub fn is_touch_screen() -> bool {
    thread_local! {
        // Asked for once, because Chromium never frees a query. Its answer stays current.
        static COARSE: Option<MediaQueryList> = window().match_media("(pointer: coarse)").ok().flatten();
    }
    COARSE.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn set_theme(theme: &str) {
    if let Some(root) = find("html") {
        let _ = root.set_attribute("data-theme", theme);
    }
}

pub(super) fn root_attribute(name: &str) -> Option<String> {
    find("html")?.get_attribute(name)
}
