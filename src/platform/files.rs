//! Files that the player saves and opens.

use std::time::Duration;

use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement, Url};

use super::share::{Shared, open_sheet};

/// Long enough for any browser to have begun the download.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = File)]
    type NewFile;

    #[wasm_bindgen(constructor, js_class = File, catch)]
    fn new(parts: &Array, name: &str, options: &Object) -> Result<NewFile, JsValue>;

    /// Only Safari has it, and it is true in an app that was added to the home screen.
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = standalone)]
    static STANDALONE: JsValue;
}

/// What is known of a file that was handed to the browser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handed {
    /// A page is never told whether a download was saved.
    ToDownload,
    Shared,
    Cancelled,
    /// The share sheet did not open, as when the tap was too long ago.
    NotShared,
    Refused,
}

/// Downloads a text file; or shares it in an installed iOS app, where a download saves nothing.
pub async fn save(name: &str, text: &str) -> Handed {
    save_as(name, "text/plain", text.as_bytes()).await
}

/// Like [`save`], for a file of any media type.
pub async fn save_as(name: &str, media_type: &str, bytes: &[u8]) -> Handed {
    let Ok(file) = new_file(name, media_type, bytes) else {
        return Handed::Refused;
    };
    if !STANDALONE.with(JsValue::is_truthy) {
        return download(&file).map_or(Handed::Refused, |()| Handed::ToDownload);
    }
    match open_sheet("files", &Array::of1(&file)).await {
        Shared::Sent => Handed::Shared,
        Shared::Cancelled => Handed::Cancelled,
        Shared::Copied | Shared::Refused => Handed::NotShared,
    }
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}

fn new_file(name: &str, media_type: &str, bytes: &[u8]) -> Result<File, JsValue> {
    let options = Object::new();
    Reflect::set(&options, &"type".into(), &media_type.into())?;
    Ok(NewFile::new(&Array::of1(&Uint8Array::from(bytes)), name, &options)?.unchecked_into())
}

fn download(file: &File) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &file.name())?;
    link.unchecked_into::<HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_TIME);
    Ok(())
}
