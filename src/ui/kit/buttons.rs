use std::sync::Arc;

use leptos::prelude::*;

use super::Live;
use super::icons::{Glyph, Icon};
use crate::play::Intent;
use crate::ui::app::use_app;

/// What a button does.
#[derive(Clone)]
pub struct Press(Arc<dyn Fn() + Send + Sync>);

impl Press {
    pub fn run(&self) {
        self.0();
    }
}

impl<F: Fn() + Send + Sync + 'static> From<F> for Press {
    fn from(action: F) -> Self {
        Self(Arc::new(action))
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Live,
    #[prop(into)] on_press: Press,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |_| on_press.run()>
            {label.into_node()}
        </button>
    }
}

/// A button that closes any dialog, and sends an intent.
#[component]
pub fn IntentButton(
    label: &'static str,
    intent: Intent,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    let app = use_app();
    let send = move || {
        app.sheet.set(None);
        app.send(&intent);
    };
    view! { <Button label class on_press=send /> }
}

#[component]
pub fn IconButton(
    glyph: Glyph,
    label: &'static str,
    #[prop(into)] on_press: Press,
    #[prop(default = "icon-button")] class: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" class=class aria-label=label title=label on:click=move |_| on_press.run()>
            <Icon glyph />
        </button>
    }
}

#[component]
pub fn Link(
    #[prop(into)] label: Live,
    href: String,
    #[prop(default = "button")] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=class href=href>
            {label.into_node()}
        </a>
    }
}

#[component]
pub fn IconLink(
    glyph: Glyph,
    #[prop(into)] label: String,
    href: String,
    #[prop(default = "icon-button")] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=class href=href aria-label=label.clone() title=label>
            <Icon glyph />
        </a>
    }
}
