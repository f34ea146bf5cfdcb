//! The document around the app: its theme, its window and its loading note.

use leptos::prelude::{document, window};
use web_sys::MediaQueryList;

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
