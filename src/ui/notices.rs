//! The strips above the page: about storage, a new version, and a new day.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::kit::{Button, Glyph, IconButton, all, redraw, when};
use crate::platform::updates;
use crate::play::daily::{self, Progress};
use crate::play::{Kind, Route, Scene, Target};
use crate::record::Origin;
use crate::text::{common, dates};

#[component]
pub fn Notices() -> impl IntoView {
    let app = use_app();
    let about_storage = move || {
        all(&mut app.notices.get().into_iter().map(|text| {
            let dismiss = move || app.notices.write().retain(|other| *other != text);
            view! {
                <Strip text>
                    <IconButton glyph=Glyph::Close label=common::DISMISS on_press=dismiss />
                </Strip>
            }
            .into_any()
        }))
    };
    let about_update = move || {
        view! {
            <Strip text=common::UPDATE_READY>
                <Button label=common::UPDATE_NOW on_press=updates::accept_update />
                <IconButton glyph=Glyph::Close label=common::DISMISS on_press=move || app.is_update_waiting.set(false) />
            </Strip>
        }
        .into_any()
    };
    let about_new_day = move || {
        let play = move || {
            if let Some(kind) = new_daily(app) {
                app.go(&Route::Play(Target::Daily(kind, None)).address());
            }
        };
        view! {
            <Strip text=dates::NEW_DAY>
                <Button label=dates::daily_button(Progress::Unplayed) on_press=play />
            </Strip>
        }
        .into_any()
    };
    view! {
        <aside class="notices">
            {redraw(about_storage)}
            {when(move || app.is_update_waiting.get(), about_update)}
            {when(move || new_daily(app).is_some(), about_new_day)}
        </aside>
    }
}

#[component]
fn Strip(text: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="strip">
            <p>{text}</p>
            {children()}
        </div>
    }
}

/// The game whose board of today is waiting, while one that was begun on an earlier day is open.
fn new_daily(app: App) -> Option<Kind> {
    let (today, scene) = (app.today.get(), app.scene.read());
    let label = scene.as_ref().and_then(Scene::label)?;
    let kind = label.mode.kind();
    let is_stale = label.origin == Origin::Daily(label.day) && label.day < today;
    (is_stale && app.store(|store| daily::progress(store, kind, today)) == Progress::Unplayed)
        .then_some(kind)
}
