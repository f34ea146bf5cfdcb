//! The document around the app: its theme, its focus, and its loading note.

use leptos::prelude::{document, window};
use web_sys::{Element, HtmlElement, MediaQueryList, MouseEvent};

use crate::record::Theme;

/// Removes the loading note. If the app panics, `src/shell/start.js` puts up another.
pub fn take_over() {
    if let Some(note) = document().get_element_by_id("loading") {
        note.remove();
    }
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
}

pub fn focus(element: &HtmlElement) {
    _ = element.focus();
}

/// For the `mousedown` of a button beside a field, so that what is typed next still goes there.
/// On a touch screen it would keep the keyboard over the page.
pub fn leave_focus(event: MouseEvent) {
    if !is_touch_screen() {
        event.prevent_default();
    }
}

/// Whether the focus is nowhere, as it is after its element has gone.
pub fn focus_is_lost() -> bool {
    let active = document().active_element();
    active.is_none_or(|active| active.tag_name() == "BODY" || has_gone(&active))
}

/// Whether an element was removed, or its dialog closed.
pub fn has_gone(element: &Element) -> bool {
    !element.is_connected() || element.matches("dialog:not([open]) *") == Ok(true)
}

pub fn is_visible() -> bool {
    !document().hidden() && document().visibility_state() == web_sys::VisibilityState::Visible
}

/// Whether either side of the window is as short as a phone's width.
pub fn is_phone_sized() -> bool {
    const WIDEST_PHONE: f64 = 432.0;
    let sides = [window().inner_width(), window().inner_height()];
    sides
        .iter()
        .flatten()
        .filter_map(|side| side.as_f64())
        .any(|side| side <= WIDEST_PHONE)
}

pub fn is_touch_screen() -> bool {
    thread_local! {
        // Asked for once, because Chromium never frees a query. Its answer stays current.
        static COARSE: Option<MediaQueryList> = window().match_media("(pointer: coarse)").ok().flatten();
    }
    COARSE.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

pub fn set_theme(theme: Theme) {
    let theme = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-theme", theme);
    }
}

pub(super) fn root_attribute(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}
