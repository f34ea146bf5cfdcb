//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Marks this entry of the tab's history as visited, and says whether it already was.
///
/// A reload and a restored tab keep the mark. An address that is opened afresh has none.
pub fn mark_visited() -> bool {
    let Ok(history) = window().history() else {
        return false;
    };
    let was_visited = history.state().is_ok_and(|state| !state.is_null());
    if !was_visited {
        let _ = history.replace_state(&JsValue::TRUE, "");
    }
    was_visited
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
