//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type NavigationEntry;

    #[wasm_bindgen(js_namespace = performance, js_name = getEntriesByType)]
    fn entries_of_type(kind: &str) -> js_sys::Array;

    #[wasm_bindgen(method, getter, js_name = type)]
    fn kind(this: &NavigationEntry) -> String;
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Whether the page was reloaded or restored, rather than opened afresh.
pub fn was_reloaded() -> bool {
    let entry = entries_of_type("navigation").get(0);
    !entry.is_undefined() && entry.unchecked_into::<NavigationEntry>().kind() != "navigate"
}

/// A whole link to `hash`, without the query that a chat app may have added to this page's.
pub fn link_to(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = match option_env!("FACEDOWN_URL") {
        // A path on one person's disk is of no use to a friend.
        Some(site) if here.starts_with("file:") && !site.is_empty() => site,
        _ => here.split(['#', '?']).next().unwrap_or_default(),
    };
    format!("{page}{hash}")
}
