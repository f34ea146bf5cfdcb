//! The parts of Place Match's screen that need the analysis.

use leptos::prelude::*;

use crate::analysis::place_match::par;
use crate::play::{Intent, MatchScene};
use crate::rules::place_match::{Player, Seats, View};
use crate::text::{common, place_match as words};
use crate::ui::kit::{IntentButton, Span, when};

#[component]
pub fn Par(view: View) -> impl IntoView {
    let text = par(&view).map_or(String::new(), words::par);
    view! { <Span class="badge" text /> }
}

#[component]
pub fn Advice(scene: Memo<MatchScene>) -> impl IntoView {
    let is_computers_board =
        move || scene.read().computers_turn && scene.read().view.seats == Seats::Own(Player::Two);
    let can_hint = move || scene.read().label.coach && !is_computers_board();
    view! {
        {when(can_hint, || view! { <IntentButton label=common::HINT intent=Intent::Hint /> }.into_any())}
        {when(is_computers_board, || view! { <IntentButton label=words::HURRY intent=Intent::Hurry /> }.into_any())}
    }
}
