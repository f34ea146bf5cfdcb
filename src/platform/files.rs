//! Files that the player saves and opens.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlElement, Url};

/// Long enough for any browser to have begun the download.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_TIME);
    Ok(())
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}
