//! The root component: it listens to the browser, and draws the screen for each route.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, StorageEvent};

use super::app::App;
use super::crossout::CrossoutScreen;
use super::kit::{Live, Sheet, Span, keyed, timer};
use super::later::{self, Later, Loading, Part};
use super::notices::Notices;
use super::pages::Home;
use super::place_match::MatchScreen;
use super::set_up::SetUpScreen;
use crate::platform::{address, clock, page, storage, updates};
use crate::play::{Kind, Route, Scene};
use crate::record::Theme;
use crate::text::{self, common};

/// Time for the first screen to be painted, before anything else is downloaded.
const LOAD_THE_REST_MS: u32 = 250;

/// The whole app.
#[component]
pub fn Shell() -> impl IntoView {
    let app = App::new();
    provide_context(app);
    app.open(address::mark_visited());
    listen_to_the_browser(app);
    watch_for_midnight(app);
    timer(Box::new(move || {
        Some((LOAD_THE_REST_MS, Box::new(move || later::load(app))))
    }));

    Effect::new(move || {
        page::set_theme(match app.settings.read().theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        });
    });

    let screen = Memo::new(move |_| screen_key(app));
    keep_focus(app, screen);

    let class = move || {
        if app.is_status_seen.get() {
            ""
        } else {
            "quiet"
        }
        .to_owned()
    };
    let pointer = move || {
        if app.notices.read().is_empty() {
            ""
        } else {
            common::NOTICE_ABOVE
        }
        .to_owned()
    };
    // The live region stays while screens come and go, because a new one is not listened to.
    // The style sheet finds it a place in each layout.
    view! {
        <Notices />
        <main class=Live::from(move || layout(app).to_owned()).into_fn()>
            {keyed(screen, move || draw_screen(app))}
            <p id="status" role="status" class=Live::from(class).into_fn()>
                <Span class="lead" text=move || text::split_lead(&app.status.read()).0.to_owned() />
                <Span text=move || text::split_lead(&app.status.read()).1.to_owned() />
                <Span class="spoken" text=pointer />
            </p>
        </main>
        <Sheet />
    }
}

/// A text that changes exactly when another screen is wanted.
fn screen_key(app: App) -> String {
    let within = match &*app.scene.read() {
        Some(Scene::Crossout(scene)) => format!(
            "{} {} {}",
            scene.label.id,
            scene.number,
            scene.view.size.side()
        ),
        Some(Scene::Match(scene)) => format!("{} {}", scene.label.id, scene.number),
        Some(Scene::SetUp(_)) => String::new(),
        // A page is new again when its code arrives, and so gets its title and the focus.
        None if matches!(*app.route.read(), Ok(Route::Home)) => String::new(),
        None => matches!(app.later.get(), Loading::Done(_)).to_string(),
    };
    match &*app.route.read() {
        Ok(route) => route.address() + &within,
        Err(_) => address::hash(),
    }
}

fn layout(app: App) -> &'static str {
    match &*app.scene.read() {
        Some(Scene::Crossout(_)) => "game crossout",
        Some(Scene::Match(_)) => "game match",
        Some(Scene::SetUp(set_up)) if set_up.mode.kind() == Kind::Match => "set-up match",
        Some(Scene::SetUp(_)) => "set-up crossout",
        None => "page",
    }
}

fn draw_screen(app: App) -> AnyView {
    match (app.route.get(), app.scene.get()) {
        (_, Some(Scene::SetUp(set_up))) => view! { <SetUpScreen mode=set_up.mode /> }.into_any(),
        (_, Some(Scene::Crossout(first))) => view! { <CrossoutScreen first /> }.into_any(),
        (_, Some(Scene::Match(first))) => view! { <MatchScreen first /> }.into_any(),
        (Ok(Route::Home), None) => view! { <Home /> }.into_any(),
        (page, None) => view! { <Later part=Part::Page(page) /> }.into_any(),
    }
}

fn listen_to_the_browser(app: App) {
    listen("hashchange", Box::new(move |_| app.open(false)));
    // Unlike `hashchange`, this also follows a link to the address that is already open.
    listen("popstate", Box::new(|_| _ = address::mark_visited()));
    listen(
        "storage",
        Box::new(move |event| {
            if storage::is_ours(event.unchecked_into::<StorageEvent>().key()) {
                app.catch_up();
            }
        }),
    );
    listen(
        "visibilitychange",
        Box::new(move |_| {
            app.is_visible.set(page::is_visible());
            app.catch_up();
        }),
    );
    listen(
        updates::CHANGE_EVENT,
        Box::new(move |_| {
            app.is_ready_offline.set(updates::is_ready_offline());
            app.is_update_waiting.set(updates::is_update_waiting());
        }),
    );
    // A held Enter would otherwise go on to press whatever appears next.
    listen(
        "keydown",
        Box::new(|event| {
            let key = event.unchecked_ref::<KeyboardEvent>();
            if key.repeat() && key.key() == "Enter" {
                event.prevent_default();
            }
        }),
    );
}

fn listen(name: &'static str, handler: Box<dyn Fn(Event)>) {
    // Leptos does not remove a listener when its handle is dropped.
    let handle = window_event_listener_untyped(name, handler);
    on_cleanup(move || handle.remove());
}

fn watch_for_midnight(app: App) {
    timer(Box::new(move || {
        app.today.track();
        app.is_visible.track();
        let new_day = move || app.today.set(clock::now().day);
        Some((clock::millis_to_midnight(), Box::new(new_day)))
    }));
}

/// Gives the focus to each new screen, and finds it a home when its element is removed.
fn keep_focus(app: App, screen: Memo<String>) {
    let settle = move |is_new_screen: bool| {
        if is_new_screen {
            let heading = page::find("main h1").and_then(|heading| heading.text_content());
            document().set_title(&common::page_title(&heading.unwrap_or_default()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if page::focus_is_lost() {
            let _ = page::focus("main .starts-focused")
                || page::focus("#board .card")
                || page::focus("main h1");
        }
    };
    // The timers let the views that depend on the same signals be drawn first.
    timer(Box::new(move || {
        screen.with(|_| ());
        app.sheet.set(None);
        Some((0, Box::new(move || settle(true))))
    }));
    timer(Box::new(move || {
        app.scene.track();
        app.sheet.track();
        app.notices.track();
        Some((0, Box::new(move || settle(false))))
    }));
}
