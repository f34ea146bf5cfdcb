//! The real components in a real browser, with real timers.
#![cfg(target_arch = "wasm32")]

mod crossout;
#[path = "../rules/golden.rs"]
mod golden;
mod place_match;
#[path = "../analysis/same_bits.rs"]
mod same_bits;
mod sound;

use std::any::Any;

use facedown::ui::Shell;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// The app, until this is dropped.
struct Page {
    _mounted: Box<dyn Any>,
}

impl Page {
    async fn fresh(address: &str) -> Self {
        window().local_storage().unwrap().unwrap().clear().unwrap();
        go(address).await;
        Self::reopened().await
    }

    async fn reopened() -> Self {
        let mounted = leptos::mount::mount_to(document().body().unwrap(), Shell);
        settle().await;
        Self {
            _mounted: Box::new(mounted),
        }
    }
}

/// Lets effects, events and zero-length timers run.
async fn settle() {
    TimeoutFuture::new(20).await;
}

async fn go(address: &str) {
    window().location().set_hash(address).unwrap();
    settle().await;
}

fn find(selector: &str) -> HtmlElement {
    document()
        .query_selector(selector)
        .unwrap()
        .expect(selector)
        .unchecked_into()
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap().trim().into()
}

async fn press(selector: &str) {
    find(selector).click();
    settle().await;
}

async fn fill(selector: &str, typed: &str) {
    let field: HtmlInputElement = find(selector).unchecked_into();
    field.set_value(typed);
    field.dispatch_event(&Event::new("input").unwrap()).unwrap();
    settle().await;
}
