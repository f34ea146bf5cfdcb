//! The grid of cards.

use leptos::prelude::*;

use super::card::CardView;
use super::keys::{Grid, gather_digits};
use crate::platform::focus;
use crate::play::place_match::{Event, Intent};
use crate::play::{self, MatchScene};
use crate::rules::place_match::Phase;
use crate::text::t;
use crate::ui::state::{Claim, Focus, OpenGame};

#[component]
pub fn MatchBoard(
    #[prop(into)] scene: Signal<MatchScene>,
    #[prop(optional)] is_playable: bool,
) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let grid = scene.with(|scene| Grid::new(scene.view.size, scene.view.gap()));
    let is_deck = scene.read().view.deck.is_some();
    let is_inert = Memo::new(move |_| !is_playable || scene.read().view.phase == Phase::Over);
    let hinted = hinted_card(game);
    if is_playable {
        gather_digits(grid, is_inert);
        hold_the_focus(grid, is_inert);
    }
    let pick = move |at| {
        if !is_inert.get() {
            game.send(Intent::Pick(at));
        }
    };
    let square = move |at| {
        view! {
            <Show when=move || grid.gap != Some(at) fallback=|| view! { <div class="cards-gap" /> }>
                <CardView
                    scene
                    at
                    node=grid.node(at)
                    is_inert
                    hinted
                    on_pick=move || pick(at)
                    on_key=move |event| grid.steer(&event, at)
                />
            </Show>
        }
    };
    view! {
        <div class="stage" data-side=grid.size.side()>
            <div
                id=is_playable.then_some("board")
                class="cards"
                class:is-deck=is_deck
                class:is-solved=move || scene.read().view.is_solved()
                role="group"
                aria-label=t!(place_match_board)
            >
                {(0..grid.size.cards()).map(square).collect_view()}
            </div>
        </div>
    }
}

/// A country's card covers the finished board, so the focus then leaves it for what comes next.
fn hold_the_focus(grid: Grid, is_over: Memo<bool>) {
    let focus = expect_context::<Focus>();
    focus.claim(grid.node(0), Claim::Board);
    let leave = move |is_over: &bool, _: Option<&bool>, _| {
        if *is_over && (grid.has_focus() || focus::is_lost()) {
            focus.move_on();
        }
    };
    Effect::watch(move || is_over.get(), leave, false);
}

/// The card that the latest hint named, until a card is picked.
fn hinted_card(game: OpenGame) -> ReadSignal<Option<usize>> {
    let (hinted, set_hinted) = signal(None);
    Effect::new(move || {
        for event in game.events() {
            match event {
                play::Event::Match(Event::Hinted(hint)) => set_hinted.set(Some(hint.position)),
                play::Event::Match(Event::Turned | Event::Matched | Event::Missed)
                | play::Event::CaughtUp => set_hinted.set(None),
                _ => {}
            }
        }
    });
    hinted
}
