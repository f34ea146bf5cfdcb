//! `localStorage`.

use std::sync::Once;

use js_sys::{Object, Promise};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Event, StorageEvent};

use crate::play::{Notice, Storage, StorageError, Store, is_our_key};

// Declared here with `catch`, because an insecure page has no `navigator.storage`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

pub fn store() -> Store {
    let local = window().local_storage().ok().flatten();
    let local = local.filter(|local| local.get_item("facedown:").is_ok());
    let is_blocked = local.is_none();
    let store = Store::new(Box::new(Local(local)));
    if is_blocked {
        store.notices.tell(Notice::NotSaved(StorageError::Blocked));
    }
    store
}

/// Asks the browser not to clear the saves when it is short of room. Firefox asks the player, so
/// this waits until there is something to keep, and happens once in a visit.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        if let Ok(answer) = persist() {
            spawn_local(async { _ = answer.await });
        }
    });
}

/// What a `storage` event says of our keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Written,
    Removed,
    /// All the site's data is gone, and no key is named.
    Cleared,
}

pub fn change_in(event: &Event) -> Option<Change> {
    let event = event.dyn_ref::<StorageEvent>()?;
    match (event.key(), event.new_value()) {
        (None, _) => Some(Change::Cleared),
        (Some(key), _) if !is_our_key(&key) => None,
        (_, None) => Some(Change::Removed),
        (_, Some(_)) => Some(Change::Written),
    }
}

struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        let local = self.0.as_ref().ok_or(StorageError::Blocked)?;
        local.set_item(key, value).map_err(|_| StorageError::Full)
    }

    fn remove(&mut self, key: &str) {
        if let Some(local) = &self.0 {
            let _ = local.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|local| Object::keys(local));
        keys.filter_map(|key| key.as_string()).collect()
    }
}
