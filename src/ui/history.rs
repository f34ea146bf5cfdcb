//! The moves of this board: beside it where there is room, and always there for a screen reader.

use leptos::prelude::*;

use super::app::use_app;
use super::kit::{Heading, Paragraph, Span, when};
use super::later::{Later, Part};
use crate::play::Scene;
use crate::text::{common, crossout, place_match};

#[component]
pub fn History() -> impl IntoView {
    let app = use_app();
    let has_moves = move || match &*app.scene.read() {
        Some(Scene::Crossout(scene)) => !scene.view.guesses.is_empty(),
        Some(Scene::Match(scene)) => !scene.view.turns.is_empty(),
        _ => false,
    };
    // A resumed game wants its list at once, but a first move should ask for no download.
    let can_wait = !untrack(has_moves);
    view! {
        <section class="history" aria-label=common::HISTORY>
            <Heading text=common::HISTORY />
            {when(has_moves, move || view! { <Later part=Part::Moves can_wait /> }.into_any())}
            {when(move || !has_moves(), || view! { <Paragraph class="muted" text=common::NO_MOVES /> }.into_any())}
        </section>
    }
}

/// The list itself, newest first.
#[component]
pub fn Moves() -> impl IntoView {
    let app = use_app();
    let entries = move || -> Vec<[String; 3]> {
        match &*app.scene.read() {
            Some(Scene::Crossout(scene)) => scene
                .view
                .guesses
                .iter()
                .map(crossout::history_entry)
                .collect(),
            Some(Scene::Match(scene)) => {
                let turns = scene.view.turns.iter();
                turns
                    .map(|turn| place_match::history_entry(&scene.label, turn))
                    .collect()
            }
            _ => Vec::new(),
        }
    };
    // `For` keeps the rows whose keys it has seen, so a move adds one row and lays out no other.
    view! {
        <ul>
            <For
                each=move || entries().into_iter().enumerate().rev()
                key=Clone::clone
                children=|(_, [what, result, note])| view! {
                    <li>
                        <Span class="strong" text=what />
                        " "
                        <Span text=result />
                        " "
                        <Span class="muted" text=note />
                    </li>
                }
            />
        </ul>
    }
}
