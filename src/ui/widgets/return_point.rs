use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::ui::state::{Focus, Navigation};

/// A directive for a link, which then takes the focus, and so comes into view, when the player
/// comes back from where it leads.
pub fn return_point(link: Element) {
    let navigation = expect_context::<Navigation>();
    let focus = expect_context::<Focus>();
    // An effect waits until the link has all its attributes.
    Effect::new(move || {
        if navigation.take_return_from(&link.get_attribute("href").unwrap_or_default()) {
            let link = link.clone().unchecked_into();
            // After the new screen has been scrolled to its top.
            request_animation_frame(move || focus.give(link));
        }
    });
}
