//! What is shown under a board that has just ended.

use leptos::prelude::*;

use super::app::use_app;
use super::kit::{Group, Link};
use super::pages::figures;
use super::sharing::ShareButtons;
use crate::play::{Label, Mode, Replay, Route};
use crate::text::review;

#[component]
pub fn BoardResult(label: Label) -> impl IntoView {
    let replay = use_app().store(|store| Replay::open(store, &label.id)).ok();
    let board = replay.and_then(|replay| replay.board(replay.boards().checked_sub(1)?).cloned());
    let Some(board) = board else {
        return ().into_any();
    };
    let href = Route::Review(label.id.clone()).address();
    // Two players' figures are in their panels, and in the review.
    let figures = match label.mode {
        Mode::Two | Mode::Computer => ().into_any(),
        _ => figures(&board),
    };
    view! {
        {figures}
        <Group class="row">
            <ShareButtons label board />
            <Link label=review::OPEN href />
        </Group>
    }
    .into_any()
}
