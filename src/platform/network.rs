//! The app's own data files.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

/// The text of a file beside the page, if it can be had just now.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = window().fetch_with_str(path).await.ok()?.unchecked_into();
    let text = response.text().ok()?.await.ok()?.as_string();
    text.filter(|_| response.ok())
}
