//! `localStorage`, and memory for what it refuses.

use js_sys::{Array, Object};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use crate::play::{Notice, Storage, StorageError, Store};

/// All of an owner's GitHub Pages share one origin, so our keys must keep to themselves.
const PREFIX: &str = "facedown:";

pub fn store() -> Store {
    let local = window().local_storage().ok().flatten();
    let local = local.filter(|local| local.get_item(PREFIX).is_ok());
    let is_blocked = local.is_none();
    let mut store = Store::new(Box::new(Local(local)), Box::new(Memory(js_sys::Map::new())));
    if is_blocked {
        store.tell(Notice::NotSaved(StorageError::Blocked));
    }
    store
}

/// Whether a `storage` event's key is ours. `None` means that all keys were cleared.
pub fn is_ours(key: Option<String>) -> bool {
    key.is_none_or(|key| key.starts_with(PREFIX))
}

struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let local = self.0.as_ref().ok_or(StorageError::Blocked)?;
        local
            .set_item(&prefixed(key), value)
            .map_err(|_| StorageError::Full)
    }

    fn remove(&mut self, key: &str) {
        if let Some(local) = &self.0 {
            let _ = local.remove_item(&prefixed(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0
            .as_ref()
            .map_or(Vec::new(), |local| strings(&Object::keys(local), PREFIX))
    }
}

/// The browser's own map, which saves shipping one.
struct Memory(js_sys::Map);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(&key.into()).as_string()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.set(&key.into(), &value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.delete(&key.into());
    }

    fn keys(&self) -> Vec<String> {
        strings(&Array::from(&JsValue::from(self.0.keys())), "")
    }
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// The strings that have a prefix, without it.
fn strings(array: &Array, prefix: &str) -> Vec<String> {
    let mut found = Vec::new();
    for at in 0..array.length() {
        let item = array.get(at).as_string().unwrap_or_default();
        if let Some(rest) = item.strip_prefix(prefix) {
            found.push(rest.into());
        }
    }
    found
}
