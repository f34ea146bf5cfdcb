//! The scores above the board.

use leptos::prelude::*;

use super::advice::Par;
use crate::play::MatchScene;
use crate::rules::place_match::{Outcome, Player, Turn};
use crate::text::{self, place_match as words, t};

#[component]
pub fn SoloScore(scene: Signal<MatchScene>, matched: Memo<Vec<Turn>>) -> impl IntoView {
    let turns = Memo::new(move |_| scene.read().view.turns.len());
    let to_beat = Memo::new(move |_| scene.read().label.to_beat);
    let pairs = scene.read().view.all_pairs();
    view! {
        <div class="score-balance">
            <span>{move || text::number(turns.get())}</span>
            " "
            <span>{move || words::turns_unit(turns.get())}</span>
            " "
            <span>{move || words::pairs_found(matched.read().len(), pairs)}</span>
        </div>
        <ShowLet some=to_beat fallback=move || view! { <Par scene /> } let:turns>
            <span class="score-badge">{t!(common_to_beat, score = turns)}</span>
        </ShowLet>
    }
}

/// One of two players.
#[component]
pub fn Panel(scene: Signal<MatchScene>, player: Player) -> impl IntoView {
    let is_to_play = move || scene.read().to_play() == Some(player);
    let has_won = move || scene.read().outcome == Some(Outcome::Won(player));
    let (name, turn) = scene.with(|scene| {
        (
            words::player(&scene.label, player),
            words::to_play(&scene.label, player),
        )
    });
    view! {
        <p class="player" class:is-active=move || is_to_play() || has_won() data-seat=player as u8>
            <span class="player-name">{name}</span>
            " "
            <span class="player-standing">{move || words::standing(&scene.read(), player)}</span>
            " "
            <span class="player-turn" class:is-due=is_to_play>
                {turn}
            </span>
        </p>
    }
}
