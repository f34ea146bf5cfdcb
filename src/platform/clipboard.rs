//! What is pasted, beyond the plain text that a field takes.

use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    type Paste;
    type Contents;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn contents(this: &Paste) -> Option<Contents>;

    #[wasm_bindgen(method, js_name = getData)]
    fn get(this: &Contents, media_type: &str) -> String;
}

/// What a `paste` event brings in this media type; empty if it has none.
pub fn pasted(event: &Event, media_type: &str) -> String {
    let contents = event.unchecked_ref::<Paste>().contents();
    contents.map(|all| all.get(media_type)).unwrap_or_default()
}
