//! `localStorage`.

use std::sync::Once;

use js_sys::{Object, Promise};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Event, StorageEvent};

use crate::play::{Notice, Storage, StorageError, Store};

/// All of an owner's GitHub Pages share one origin, so our keys must keep to themselves.
const PREFIX: &str = "facedown:";

// Declared here with `catch`, because an insecure page has no `navigator.storage`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

pub fn store() -> Store {
    let local = window().local_storage().ok().flatten();
    let local = local.filter(|local| local.get_item(PREFIX).is_ok());
    let is_blocked = local.is_none();
    let mut store = Store::new(Box::new(Local(local)));
    if is_blocked {
        store.tell(Notice::NotSaved(StorageError::Blocked));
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

/// Whether a `storage` event is about our keys. It has no key if all were cleared.
pub fn concerns_us(event: &Event) -> bool {
    let key = event.unchecked_ref::<StorageEvent>().key();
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
        let keys = self.0.iter().flat_map(|local| Object::keys(local));
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
            .collect()
    }

    fn size(&self, key: &str, value: &str) -> usize {
        PREFIX.len() + key.len() + value.len()
    }
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}
