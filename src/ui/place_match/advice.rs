//! The parts of Place Match's screen that need the analysis.

use leptos::prelude::*;

use crate::platform::clock;
use crate::play::MatchScene;
use crate::play::place_match::Intent;
use crate::rules::place_match::{Level, Phase, Player, Seats};
use crate::text::{place_match as words, t};
use crate::ui::state::OpenGame;
use crate::ui::widgets::in_slices;

#[component]
pub fn Par(scene: Signal<MatchScene>) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    // Par changes only when a mystery's letters come out, so the solver is not asked at each move.
    let is_over = Memo::new(move |_| scene.read().view.phase == Phase::Over);
    let par = in_slices(move || {
        _ = is_over.get();
        let view = scene.read_untracked().view.clone();
        move || game.ask_analyst(|analyst| analyst.study(&view).then(|| analyst.par(&view)))
    });
    view! {
        <ShowLet some=move || par.get().flatten() let:par>
            <span class="score-badge">{words::par(par)}</span>
        </ShowLet>
    }
}

#[component]
pub fn Advice(scene: Signal<MatchScene>) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    study_ahead(game, scene);
    let is_computers_board =
        move || scene.read().computers_turn && scene.read().view.seats == Seats::Own(Player::Two);
    view! {
        <Show when=move || scene.read().label.coach && !is_computers_board()>
            <button class="button countdown-hint" on:click=move |_| game.send(Intent::Hint)>
                {t!(common_hint)}
            </button>
        </Show>
        <Show when=is_computers_board>
            <button class="button countdown-skip" on:click=move |_| game.send(Intent::Hurry)>
                {t!(place_match_hurry)}
            </button>
        </Show>
    }
}

/// Solves a position while the player looks at it, so that no hint or pick holds up the page.
fn study_ahead(game: OpenGame, scene: Signal<MatchScene>) {
    // The effect keeps the work that it returns, and drops it, which stops it, at the next move.
    Effect::new(move |_| {
        let MatchScene {
            label,
            view,
            options,
            computers_turn,
            ..
        } = scene.get();
        let is_wanted = label.coach || (computers_turn && options.computer == Some(Level::Perfect));
        is_wanted
            .then(|| clock::in_slices(move || game.ask_analyst(|analyst| analyst.study(&view))))
    });
}
