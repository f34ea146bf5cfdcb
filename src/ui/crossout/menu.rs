//! Classic's five numbered choices. Arrows has the first three, without their numbers.

use leptos::prelude::*;

use crate::play::crossout::Intent;
use crate::play::{CrossoutScene, Scene};
use crate::rules::crossout::{Bound, Choice};
use crate::text::{self, crossout as words, t};
use crate::ui::state::OpenGame;

/// A button that makes a choice. Its children are its words.
#[component]
pub fn MenuButton(choice: Choice, is_numbered: bool, children: Children) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let choose = move |_| {
        if let Some(intent) = Intent::of(choice) {
            game.send(intent);
        }
    };
    view! {
        <button
            // Guess is the form's submit button, so the form hears its clicks.
            type=if choice == Choice::Guess { "submit" } else { "button" }
            class="button"
            data-numbered=is_numbered
            // A click leaves the focus in the field, or the next digits typed would be choices.
            on:mousedown=|event| event.prevent_default()
            on:click=choose
        >
            <span>
                <Show when=move || is_numbered>
                    <kbd class="menu-key">{text::number(choice as u8)}</kbd>
                    " "
                </Show>
                {children()}
            </span>
        </button>
    }
}

/// Without a numbered menu the bounds, which almost never pay, are kept in the game's menu.
#[component]
pub fn MenuBounds() -> impl IntoView {
    let scene = expect_context::<OpenGame>().scene_of(Scene::as_crossout)?;
    let shown_bound = Memo::new(move |_| scene.read().view.bound);
    Some(view! {
        <Show when=move || !scene.read().rules.has_numbered_menu()>
            <div class="row">
                <Bounds scene shown_bound />
            </div>
        </Show>
    })
}

#[component]
pub fn Bounds(
    scene: Signal<CrossoutScene>,
    shown_bound: Memo<Option<(Bound, u16)>>,
) -> impl IntoView {
    view! {
        <BoundButton bound=Bound::Lower shown_bound scene />
        <BoundButton bound=Bound::Upper shown_bound scene />
    }
}

#[component]
fn BoundButton(
    bound: Bound,
    shown_bound: Memo<Option<(Bound, u16)>>,
    scene: Signal<CrossoutScene>,
) -> impl IntoView {
    let rules = scene.read().rules;
    let value = Memo::new(move |_| match (&scene.read().view.revealed, bound) {
        (Some(deal), Bound::Lower) => Some(deal.bounds().low),
        (Some(deal), Bound::Upper) => Some(deal.bounds().high),
        (None, _) => shown_bound
            .get()
            .and_then(|(shown, value)| (shown == bound).then_some(value)),
    });
    let printed = move || match value.get() {
        Some(value) => text::number(value),
        None if rules.shows_ranges() => "?".into(),
        None => text::number(-1),
    };
    let choice = match bound {
        Bound::Lower => Choice::ShowLower,
        Bound::Upper => Choice::ShowUpper,
    };
    // The numbered menu has room for one word.
    let name = match bound {
        _ if rules.has_numbered_menu() => words::choice(choice),
        Bound::Lower => t!(crossout_lower_bound),
        Bound::Upper => t!(crossout_upper_bound),
    };
    view! {
        <MenuButton choice is_numbered=rules.has_numbered_menu() class:bound=true>
            <span aria-hidden="true">{name}</span>
            <span class="spoken">{move || words::bound_button(bound, value.get())}</span>
            <b aria-hidden="true" class:is-known=move || value.get().is_some()>
                {printed}
            </b>
        </MenuButton>
    }
}
