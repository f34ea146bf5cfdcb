//! The share sheet, and then the clipboard.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

// Declared here with `catch`, because a browser may have neither.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Sent,
    Cancelled,
    Copied,
    /// Neither worked, so the player must copy it by hand.
    Refused,
}

pub async fn share(text: &str) -> Shared {
    match open_sheet("text", &text.into()).await {
        Shared::Refused => copy(text).await,
        shared => shared,
    }
}

pub async fn copy(text: &str) -> Shared {
    match settled(write_to_clipboard(text)).await {
        Ok(_) => Shared::Copied,
        Err(_) => Shared::Refused,
    }
}

/// Offers `text` or `files` to the share sheet alone.
pub(super) async fn open_sheet(field: &str, value: &JsValue) -> Shared {
    let data = Object::new();
    let _ = Reflect::set(&data, &field.into(), value);
    let Err(error) = settled(open_share_sheet(&data)).await else {
        return Shared::Sent;
    };
    match Reflect::get(&error, &"name".into()) {
        Ok(name) if name == "AbortError" => Shared::Cancelled,
        _ => Shared::Refused,
    }
}

async fn settled(started: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    started?.await
}
