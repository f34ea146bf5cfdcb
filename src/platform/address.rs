//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::page::root_attribute;
use crate::play::pasted;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address with a new entry in the history, and no event.
pub fn push(hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

/// Changes the address with no new entry in the history, and no event.
pub fn replace(hash: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(hash));
    }
}

/// Leaves some text with this entry of the tab's history.
///
/// A reload, Back and a restored tab find it. An address that is opened afresh has none.
pub fn keep(text: &str) {
    // Browsers ration changes to the history.
    if kept().as_deref() != Some(text)
        && let Ok(history) = window().history()
    {
        let _ = history.replace_state(&text.into(), "");
    }
}

pub fn kept() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// A whole link to `hash`, without the query that a chat app may have added to this page's.
///
/// A path on one person's disk is of no use to a friend, so a page that is not on the web gives the
/// site that it was built for, or no link.
pub fn link_to(hash: &str) -> Option<String> {
    let here = window().location().href().unwrap_or_default();
    let page = if here.starts_with("http") {
        here.split(['#', '?']).next()?.into()
    } else {
        root_attribute("data-site")?
    };
    Some(format!("{page}{hash}"))
}

/// [`link_to`], or else the code that "Open a code" takes.
pub fn link_or_code(hash: &str) -> String {
    link_to(hash).unwrap_or_else(|| pasted::code_for(hash).into())
}
