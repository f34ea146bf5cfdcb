//! One card. It knows no rules: it prints its variant, and CSS does the rest.

use leptos::either::EitherOf3;
use leptos::ev::KeyboardEvent;
use leptos::html::Button;
use leptos::prelude::*;

use crate::play::MatchScene;
use crate::rules::place_match::{Card, Face, Seats};
use crate::text::{self, place_match as words, t};
use crate::ui::widgets::Flag;

#[component]
pub fn CardView(
    scene: Signal<MatchScene>,
    at: usize,
    node: NodeRef<Button>,
    is_inert: Memo<bool>,
    hinted: ReadSignal<Option<usize>>,
    #[prop(into)] on_pick: Callback<()>,
    #[prop(into)] on_key: Callback<(KeyboardEvent,)>,
) -> impl IntoView {
    // Each card has its own memo, so a move touches only the cards that it turned.
    let card = Memo::new(move |_| scene.read().view.cards[at]);
    let face = Memo::new(move |_| card.get().face());
    let is_hinted = move || hinted.get() == Some(at);
    let is_shared = matches!(scene.read().view.seats, Seats::Shared { .. });
    let owner = move || card.get().owner().filter(|_| is_shared);
    let description = move || match card.get() {
        Card::Picked => Some(t!(place_match_picked)),
        _ if is_hinted() => Some(t!(place_match_hinted)),
        _ => words::card_notes(&scene.read_untracked().label, face.get(), owner()),
    };
    view! {
        <button
            node_ref=node
            class="card"
            class:is-down=move || face.get().is_none()
            class:is-picked=move || card.get() == Card::Picked
            class:is-up=move || matches!(card.get(), Card::Up(_))
            class:is-empty=move || card.get() == Card::Up(Face::Empty)
            class:is-matched=move || card.get().owner().is_some()
            class:is-hinted=is_hinted
            data-seat=move || owner().map(|owner| owner as u8)
            aria-label=move || words::card(at, card.get())
            // Not `disabled`, which would throw the focus away.
            aria-disabled=move || is_inert.get().to_string()
            title=description
            on:click=move |_| on_pick.run(())
            on:keydown=move |event| on_key.run((event,))
        >
            <span class="card-number">{text::number(at + 1)}</span>
            " "
            {move || face.get().map(|face| view! { <FaceView face /> })}
        </button>
    }
}

#[component]
pub fn FaceView(face: Face) -> impl IntoView {
    let writing = words::printing(face);
    let width = words::card_width(&writing).to_string();
    match face {
        Face::Letter(_) | Face::Empty => {
            EitherOf3::A(view! { <span class="card-face">{writing}</span> })
        }
        Face::Flag(country) => EitherOf3::B(view! {
            <span class="card-name" style=("--word-width", width)>
                <Flag country />
            </span>
        }),
        Face::Name(_) | Face::Capital(_) => EitherOf3::C(view! {
            <span
                class="card-name"
                class:is-capital=matches!(face, Face::Capital(_))
                style=("--word-width", width)
            >
                {writing}
            </span>
        }),
    }
}
