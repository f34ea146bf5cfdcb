//! What the service worker's script, `src/shell/offline.js`, has to say.

use leptos::prelude::window;

use super::page::root_attribute;

/// Sent to the window when either answer below changes.
pub const CHANGE_EVENT: &str = "facedown:worker";

pub fn is_ready_offline() -> bool {
    root_attribute("data-offline").is_some()
}

pub fn is_update_waiting() -> bool {
    root_attribute("data-update").is_some()
}

pub fn is_one_file() -> bool {
    root_attribute("data-edition").is_some()
}

/// Switches to the waiting version, which reloads this tab.
pub fn accept_update() {
    send("facedown:update");
}

/// Asks the host for a new version, which is offered if there is one.
pub fn look_for_update() {
    send("facedown:look");
}

fn send(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}
