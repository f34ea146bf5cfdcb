//! Comparing names as a reader would.

use std::cmp::Ordering;

use js_sys::Intl::Collator;
use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::JsValue;

use super::page::root_attribute;

/// A comparison that puts Émile before Eve, and 9 before 10.
pub fn by_name() -> impl Fn(&str, &str) -> Ordering {
    let options = Object::new();
    _ = Reflect::set(&options, &"numeric".into(), &JsValue::TRUE);
    let languages = Array::from_iter(root_attribute("lang").map(JsValue::from));
    let compare = Collator::new(&languages, &options).compare();
    move |one, other| {
        let order = compare.call2(&JsValue::UNDEFINED, &one.into(), &other.into());
        let order = order
            .ok()
            .and_then(|order| order.as_f64()?.partial_cmp(&0.0));
        order.unwrap_or(Ordering::Equal)
    }
}

/// The one spelling of a name whose accents a keyboard may send apart from their letters.
pub fn composed(name: &str) -> String {
    JsString::from(name).normalize("NFC").into()
}
