//! The cards. They know no rules: each prints its variant, and CSS does the rest.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::platform::page;
use crate::play::{Intent, MatchScene};
use crate::rules::place_match::{Card, Face, Phase, Seats, Size};
use crate::text::place_match as words;
use crate::ui::app::{App, use_app};
use crate::ui::kit::{Live, Span, all};

#[component]
pub fn MatchBoard(scene: Memo<MatchScene>, #[prop(optional)] is_playable: bool) -> impl IntoView {
    let size = scene.read_untracked().view.size;
    // The digit just typed on a larger board, which the next may make a two-digit number.
    let tens = RwSignal::new(0);
    let mut cards =
        (0..size.cards()).map(|at| view! { <CardView scene at is_playable tens /> }.into_any());
    view! {
        <div class=format!("stage side-{}", size.side())>
            <div id=is_playable.then_some("board") class="cards" role="group" aria-label=words::BOARD>
                {all(&mut cards)}
            </div>
        </div>
    }
}

#[component]
fn CardView(
    scene: Memo<MatchScene>,
    at: usize,
    is_playable: bool,
    tens: RwSignal<usize>,
) -> impl IntoView {
    let app = use_app();
    let (size, is_shared) = scene.with_untracked(|scene| {
        (
            scene.view.size,
            matches!(scene.view.seats, Seats::Shared { .. }),
        )
    });
    // Each card has its own signal, so a move touches only the cards that it turned.
    let card = Memo::new(move |_| scene.read().view.cards[at]);
    let class = Live::from(move || match card.get() {
        Card::Hidden => "card back".into(),
        Card::Picked => "card back picked".into(),
        Card::Up(Face::Empty) => "card up empty".into(),
        Card::Up(_) => "card up".into(),
        Card::Matched(_, owner) if is_shared => format!("card matched seat-{}", owner as u8),
        Card::Matched(..) => "card matched".into(),
    });
    let face = move || match card.get() {
        Card::Hidden | Card::Picked => String::new(),
        Card::Up(Face::Empty) => "?".into(),
        Card::Up(Face::Letter(letter)) | Card::Matched(letter, _) => letter.as_char().into(),
    };
    let description = Live::from(move || match card.get() {
        Card::Picked => words::PICKED.into(),
        Card::Matched(_, owner) if is_shared => {
            words::pair_of(&scene.read_untracked().label, owner)
        }
        _ => String::new(),
    });
    // Not `disabled`, which would throw the focus away.
    let is_inert = Memo::new(move |_| !is_playable || scene.read().view.phase == Phase::Over);
    let pick = move |_| {
        if !is_inert.get_untracked() {
            app.send(&Intent::Pick(at));
        }
    };
    view! {
        <button
            type="button"
            class=class.into_fn()
            aria-label=Live::from(move || words::card(at, card.get())).into_fn()
            aria-disabled=Live::from(move || is_inert.get().to_string()).into_fn()
            title=description.into_fn()
            on:click=pick
            on:keydown=move |event| if !is_inert.get_untracked() { on_key(app, &event, size, at, tens) }
        >
            <Span class="number" text=(at + 1).to_string() />
            " "
            <Span class="face" text=face />
        </button>
    }
}

/// Arrows move the focus. A digit picks on 3×3; on larger boards a number moves the focus.
fn on_key(app: App, event: &KeyboardEvent, size: Size, at: usize, tens: RwSignal<usize>) {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let (side, cards, typed_before) = (
        size.side(),
        size.cards(),
        std::mem::take(&mut *tens.write()),
    );
    let target = match event.key().as_bytes() {
        b"ArrowLeft" => at.saturating_sub(1),
        b"ArrowRight" => at + 1,
        b"ArrowUp" => at.checked_sub(side).unwrap_or(at),
        b"ArrowDown" => at + side,
        b"Home" => 0,
        b"End" => cards - 1,
        &[digit @ b'0'..=b'9'] if !event.repeat() => {
            let digit = usize::from(digit - b'0');
            let number = Some(typed_before * 10 + digit)
                .filter(|number| *number <= cards)
                .unwrap_or(digit);
            if size == Size::SMALL {
                app.send(&Intent::Pick(number.wrapping_sub(1)));
            } else if number == digit {
                tens.set(digit);
            }
            number.checked_sub(1).unwrap_or(at)
        }
        _ => return,
    };
    event.prevent_default();
    page::focus(&format!("#board .card:nth-child({})", target + 1));
}
