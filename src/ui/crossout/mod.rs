//! Crossout's screen.

mod board;
mod coach;
mod entry;
mod menu;

pub use board::CrossoutBoard;
pub use coach::Coach;

use leptos::prelude::*;

use super::app::use_app;
use super::game::{Controls, Ending, GameBar, PlayAgain};
use super::history::History;
use super::kit::{Glyph, Group, IconButton, IntentButton, Paragraph, Span, all, patch};
use crate::play::{CrossoutScene, Intent, Mode, Scene};
use crate::record::Origin;
use crate::rules::crossout::{Bound, Choice, Clues};
use crate::text::{common, crossout as words};
use entry::Entry;
use menu::{BoundButton, MenuButton};

#[component]
pub fn CrossoutScreen(first: CrossoutScene) -> impl IntoView {
    let app = use_app();
    let label = first.label.clone();
    // For the moment before this screen is replaced, it keeps the last scene that was its own.
    let scene = Memo::new(
        move |last: Option<&CrossoutScene>| match &*app.scene.read() {
            Some(Scene::Crossout(scene)) if scene.view.size == first.view.size => scene.clone(),
            _ => last.unwrap_or(&first).clone(),
        },
    );
    // A memo wakes its readers only when its value changes, so a move touches only what it changed.
    let points = Memo::new(move |_| scene.read().view.points.to_string());
    let stakes = Memo::new(move |_| words::stakes(scene.read().view.stakes()));
    let typed = RwSignal::new(String::new());

    let subtitle = match (label.to_beat, label.origin) {
        (Some(score), _) => words::to_beat(score),
        (None, Origin::Daily(_)) => String::new(),
        (None, _) => common::mode(label.mode).into(),
    };
    view! {
        <GameBar label subtitle />
        <Group class="score">
            <p class="balance">
                <span id="points">{move || points.get()}</span>
                " "
                <Span class="unit" text=words::POINTS />
                " "
                <Span class="stakes" text=move || stakes.get() />
            </p>
            <BoundButton bound=Bound::Lower scene />
            <BoundButton bound=Bound::Upper scene />
        </Group>
        <CrossoutBoard scene typed is_playable=true />
        <Controls draw=move || controls(scene, typed) />
        {patch(move || ranges(scene))}
        <History />
    }
}

fn controls(scene: Memo<CrossoutScene>, typed: RwSignal<String>) -> AnyView {
    let CrossoutScene { label, view, .. } = scene.get();
    let (origin, mode) = (label.origin, label.mode);
    if view.outcome.is_none() {
        let rest_of_menu = move || {
            view! {
                <MenuButton choice=Choice::Reset scene />
                <MenuButton choice=Choice::Exit scene />
            }
        };
        view! {
            <Group class="aside">
                {patch(move || prompt_or_tried(scene))}
                {(mode == Mode::Classic).then(rest_of_menu)}
            </Group>
            <Entry scene typed />
        }
        .into_any()
    } else if label.is_over {
        view! {
            <Ending label>
                <PlayAgain origin mode />
            </Ending>
        }
        .into_any()
    } else {
        view! {
            <Ending label>
                <IntentButton label=words::NO_MORE intent=Intent::Stop />
                <IntentButton class="button primary" label=words::ANOTHER_BOARD intent=Intent::NextBoard />
            </Ending>
        }
        .into_any()
    }
}

fn prompt_or_tried(scene: Memo<CrossoutScene>) -> AnyView {
    let app = use_app();
    let Some(prompt) = scene.read().prompt else {
        return view! { <Paragraph class="tried" text=words::tried(&scene.read().view) /> }
            .into_any();
    };
    let dismiss = move || app.change_settings(&|settings| settings.prompts = false);
    view! {
        <Group class="prompt">
            <Paragraph text=words::PROMPTS[prompt] />
            <IconButton glyph=Glyph::Close label=words::DISMISS_PROMPTS on_press=dismiss />
        </Group>
    }
    .into_any()
}

/// The live ranges and their cells, for a screen reader.
fn ranges(scene: Memo<CrossoutScene>) -> AnyView {
    let view = &scene.read().view;
    if view.clues == Clues::None || view.outcome.is_some() {
        return ().into_any();
    }
    let mut items = CrossoutScene::ranges(view)
        .into_iter()
        .map(|(range, cells)| view! { <li>{words::range_summary(range, cells)}</li> }.into_any());
    view! { <ul class="spoken" aria-label=words::RANGES>{all(&mut items)}</ul> }.into_any()
}
