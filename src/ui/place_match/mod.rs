//! Place Match's screen.

mod advice;
mod board;
mod country;
mod panels;

pub use advice::{Advice, Par};
pub use board::MatchBoard;
pub use country::CountryForm;

use leptos::prelude::*;

use super::app::{App, use_app};
use super::game::{Controls, Ending, GameBar, PlayAgain};
use super::history::History;
use super::kit::{Group, IntentButton, timer, when};
use super::later::{Later, Part};
use crate::play::{Intent, MatchScene, Mode, Scene};
use crate::record::Origin;
use crate::rules::place_match::{Phase, Player};
use crate::text::place_match as words;
use country::MysteryForm;
use panels::Panels;

#[component]
pub fn MatchScreen(first: MatchScene) -> impl IntoView {
    let app = use_app();
    let label = first.label.clone();
    // For the moment before this screen is replaced, it keeps the last scene that was its own.
    let scene = Memo::new(move |last: Option<&MatchScene>| match &*app.scene.read() {
        Some(Scene::Match(scene)) if scene.view.size == first.view.size => scene.clone(),
        _ => last.unwrap_or(&first).clone(),
    });
    keep_time(app, scene);

    // The date of a daily board has its place, until the mystery is out.
    let subtitle = move || match scene.read() {
        scene if matches!(scene.label.origin, Origin::Daily(_)) && !scene.label.is_over => {
            String::new()
        }
        scene => words::places(&scene.view.places),
    };
    view! {
        <GameBar label subtitle />
        <Panels scene />
        <MatchBoard scene is_playable=true />
        <Controls draw=move || controls(scene) />
        <History />
    }
}

/// Runs the one timer: for the pause, or for the computer's next pick.
fn keep_time(app: App, scene: Memo<MatchScene>) {
    timer(Box::new(move || {
        // The computer waits for the analysis to load, and must then be woken again.
        app.later.track();
        let (millis, steps) = (scene.read().wake_after?, scene.read().label.steps);
        let wake = move || drop(app.send(&Intent::Wake(steps)));
        is_watched(app).then(|| (millis, Box::new(wake) as _))
    }));
}

fn is_watched(app: App) -> bool {
    app.is_visible.get() && app.sheet.read().is_none()
}

fn controls(scene: Memo<MatchScene>) -> AnyView {
    let now = scene.get();
    let (origin, mode, may_stop) = (now.label.origin, now.label.mode, now.may_stop);
    match now.awaits_deal {
        _ if now.view.phase != Phase::Over => view! { <InPlay scene /> }.into_any(),
        _ if now.awaits_name => view! { <MysteryForm /> }.into_any(),
        Some(Player::Two) if mode == Mode::Computer => view! {
            <IntentButton class="button primary starts-focused" label=words::COMPUTERS_BOARD intent=Intent::AnyCountry />
            {stop_button(may_stop)}
        }
        .into_any(),
        Some(_) => view! { <CountryForm typed=RwSignal::default()>{stop_button(may_stop)}</CountryForm> }.into_any(),
        None => view! {
            <Ending label=now.label>
                <PlayAgain origin mode />
            </Ending>
        }
        .into_any(),
    }
}

fn stop_button(may_stop: bool) -> AnyView {
    if may_stop {
        view! { <IntentButton label=words::STOP_HERE intent=Intent::Stop /> }.into_any()
    } else {
        ().into_any()
    }
}

#[component]
fn InPlay(scene: Memo<MatchScene>) -> impl IntoView {
    let app = use_app();
    let is_paused = move || scene.read().view.phase == Phase::Pause;
    let needs_advisor = move || scene.read().label.coach || scene.read().computers_turn;
    let is_counting = move || is_paused() && scene.read().wake_after.is_some() && is_watched(app);
    let countdown = move || {
        let duration = format!("{}ms", scene.read().wake_after.unwrap_or(0));
        view! { <div style:animation-duration=duration /> }.into_any()
    };
    view! {
        <Group class="countdown">{when(is_counting, countdown)}</Group>
        <Group class="row reserved">
            {when(needs_advisor, move || view! { <Later part=Part::Advice(scene) /> }.into_any())}
            {when(is_paused, || view! { <IntentButton label=words::CONTINUE intent=Intent::Continue /> }.into_any())}
        </Group>
    }
}
