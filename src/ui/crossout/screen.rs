//! A game of Crossout.

use leptos::prelude::*;

use super::board::CrossoutBoard;
use super::guesser::Guesser;
use super::guessing::Guessing;
use super::menu::Bounds;
use crate::play::crossout::{Intent, Stage};
use crate::play::{CrossoutScene, Scene};
use crate::record::Origin;
use crate::rules::crossout::Bound;
use crate::text::{self, common, crossout as words, t};
use crate::ui::game::{Ending, GameBar, History, PlayAgain};
use crate::ui::state::OpenGame;

#[component]
pub fn CrossoutScreen() -> impl IntoView {
    let game = expect_context::<OpenGame>();
    // `None`, which draws nothing, only in the moment before another screen takes over.
    let scene = game.scene_of(Scene::as_crossout)?;

    // A memo wakes its readers only when its value changes, so a move touches only what it changed.
    let points: Memo<i32> = Memo::new(move |_| scene.read().view.points);
    let shown_bound: Memo<Option<(Bound, u16)>> = Memo::new(move |_| scene.read().view.bound);
    let stage = Memo::new(move |_| scene.read().stage());
    let label = Signal::derive(move || scene.read().label.clone());
    let rules = scene.read().rules;
    let guesser = Guesser::new(scene);

    let subtitle = Signal::derive(move || match (label.read().to_beat, label.read().origin) {
        (Some(score), _) => t!(common_to_beat, score = score),
        (None, Origin::Daily(_)) => String::new(),
        (None, _) => common::mode(label.read().mode),
    });
    let history = Memo::new(move |_| {
        let scene = scene.read();
        scene
            .view
            .guesses
            .iter()
            .map(|guess| words::history_entry(scene.rules, guess))
            .collect::<Vec<_>>()
    });

    Some(view! {
        <GameBar label subtitle />
        // At an ending, the headline has the points.
        <Show when=move || stage.get() == Stage::Guessing>
            <div class="score">
                <p class="score-balance">
                    <span id="points">{move || text::number(points.get())}</span>
                    " "
                    <span>{move || t!(count_points_unit, count = points.get())}</span>
                    " "
                    <span class="score-stakes">
                        {move || words::stakes(scene.read().view.stakes())}
                    </span>
                </p>
                <Show
                    when=move || rules.has_numbered_menu()
                    fallback=move || view! { <Pips scene /> }
                >
                    <Bounds scene shown_bound />
                </Show>
            </div>
        </Show>
        <CrossoutBoard scene guesser />
        <div class="game-controls">
            <Show when=move || stage.get() == Stage::Guessing>
                <Guessing scene guesser />
            </Show>
            <Show when=move || stage.get() == Stage::BetweenBoards>
                <Ending label>
                    <button class="button" on:click=move |_| game.send(Intent::NoMore)>
                        {t!(crossout_no_more)}
                    </button>
                    <button class="button primary" on:click=move |_| game.send(Intent::NextBoard)>
                        {t!(crossout_another_board)}
                    </button>
                </Ending>
            </Show>
            <Show when=move || stage.get() == Stage::Over>
                <Ending label>
                    <PlayAgain label />
                </Ending>
            </Show>
        </div>
        <Show when=move || rules.shows_ranges() && stage.get() == Stage::Guessing>
            <Ranges scene />
        </Show>
        <History entries=history />
    })
}

/// A pip for each hit that a board can take, filled once it is behind the player.
#[component]
fn Pips(scene: Signal<CrossoutScene>) -> impl IntoView {
    let side = scene.read().view.size.side();
    let done = Memo::new(move |_| side - scene.read().hits_to_go());
    let pip = move |nth| view! { <span class:is-done=move || { nth < done.get() } /> };
    view! {
        <div class="pips" aria-hidden="true">
            {(0..side).map(pip).collect_view()}
        </div>
    }
}

/// The live ranges and their cells, which save a screen reader the walk across the board.
#[component]
fn Ranges(scene: Signal<CrossoutScene>) -> impl IntoView {
    let ranges = move || CrossoutScene::ranges(&scene.read().view);
    view! {
        <ul class="spoken" aria-label=t!(crossout_ranges)>
            <For
                each=ranges
                key=|(range, cells)| (range.low, range.high, *cells)
                let((range, cells))
            >
                <li>{words::range_summary(range, cells)}</li>
            </For>
        </ul>
    }
}
