//! The keyboard's focus.

use leptos::prelude::document;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent};

use super::page::is_touch_screen;

pub fn move_to(element: &HtmlElement) {
    _ = element.focus();
}

/// On a touch screen a field takes it without scrolling, which with large text would hide the board.
pub fn settle_on(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(is_touch_screen() && element.tag_name() == "INPUT");
    _ = element.focus_with_options(&options);
}

/// For the `mousedown` of a button beside a field, so that what is typed next still goes there.
/// On a touch screen it would keep the keyboard over the page.
pub fn leave_in_field(event: MouseEvent) {
    if !is_touch_screen() {
        event.prevent_default();
    }
}

/// Whether the focus is nowhere, as it is after its element has gone.
pub fn is_lost() -> bool {
    let active = document().active_element();
    active.is_none_or(|active| active.tag_name() == "BODY" || has_gone(&active))
}

/// Whether an element was removed, or its dialog closed.
pub fn has_gone(element: &Element) -> bool {
    !element.is_connected() || element.matches("dialog:not([open]) *") == Ok(true)
}
