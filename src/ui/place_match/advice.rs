//! The parts of Place Match's screen that need the analysis.

use leptos::prelude::*;

use crate::analysis::place_match::Analyst;
use crate::platform::clock;
use crate::play::{Intent, MatchScene};
use crate::rules::place_match::{Level, Player, Seats, View};
use crate::text::{common, place_match as words};
use crate::ui::app::{App, use_app};
use crate::ui::kit::{IntentButton, Span, deferred, when};

#[component]
pub fn Par(view: View) -> impl IntoView {
    let app = use_app();
    deferred(Box::new(move || {
        let par = ask(app, |analyst| {
            analyst.study(&view).then(|| analyst.par(&view))
        })??;
        let text = par.map_or(String::new(), words::par);
        Some(ViewFn::from(
            move || view! { <Span class="badge" text=text.clone() /> },
        ))
    }))
}

#[component]
pub fn Advice(scene: Memo<MatchScene>) -> impl IntoView {
    study_ahead(use_app(), scene);
    let is_computers_board =
        move || scene.read().computers_turn && scene.read().view.seats == Seats::Own(Player::Two);
    let can_hint = move || scene.read().label.coach && !is_computers_board();
    view! {
        {when(can_hint, || view! { <IntentButton label=common::HINT intent=Intent::Hint /> }.into_any())}
        {when(is_computers_board, || view! { <IntentButton label=words::HURRY intent=Intent::Hurry /> }.into_any())}
    }
}

/// Solves a position while the player looks at it, so that no hint or pick holds up the page.
fn study_ahead(app: App, scene: Memo<MatchScene>) {
    // The effect keeps the work that it returns, and drops it, which stops it, at the next move.
    Effect::new(move |_| {
        let MatchScene {
            label,
            view,
            options,
            ..
        } = scene.get();
        let step = move || ask(app, |analyst| analyst.study(&view)) != Some(false);
        (label.coach || options.computer == Some(Level::Perfect))
            .then(|| clock::in_slices(Box::new(step)))
    });
}

fn ask<T>(app: App, question: impl FnOnce(&mut Analyst) -> T) -> Option<T> {
    app.table(|table| Some(question(&mut table.advisor.as_mut()?.analyst)))
}
