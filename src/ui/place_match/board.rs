//! The grid of cards, and its keys.

use leptos::either::Either;
use leptos::ev::KeyboardEvent;
use leptos::html::Button;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::card::CardView;
use crate::platform::{events, keys, page};
use crate::play::place_match::{Event, Intent};
use crate::play::{self, MatchScene};
use crate::rules::place_match::{Phase, Size};
use crate::text::t;
use crate::ui::state::{Claim, Dialog, Focus, OpenGame};

#[component]
pub fn MatchBoard(
    #[prop(into)] scene: Signal<MatchScene>,
    #[prop(optional)] is_playable: bool,
) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let focus = expect_context::<Focus>();
    let (size, gap) = scene.with(|scene| (scene.view.size, scene.view.gap()));
    let is_deck = scene.read().label.deck.is_some();
    let hinted = follow_hints(game, scene);
    let nodes = StoredValue::new(
        (0..size.cards())
            .map(|_| NodeRef::<Button>::new())
            .collect::<Vec<_>>(),
    );
    if is_playable {
        focus.claim(nodes.read_value()[0], Claim::Board);
    }
    let is_inert = Memo::new(move |_| !is_playable || scene.read().view.phase == Phase::Over);
    let pick = move |at| {
        if !is_inert.get() {
            game.send(Intent::Pick(at));
        }
    };

    // A country's card covers the finished board, so the focus leaves it for what comes next.
    let leave = move |is_over: &bool, _: Option<&_>, _| {
        let is_focused =
            |card: &NodeRef<Button>| card.get().map(Into::into) == document().active_element();
        if *is_over && (page::focus_is_lost() || nodes.read_value().iter().any(is_focused)) {
            focus.move_on();
        }
    };
    Effect::watch(move || is_inert.get(), leave, false);

    // The digit just typed on a larger board, which the next may make a two-digit number.
    let tens = StoredValue::new(0);
    let on_key = move |event: KeyboardEvent, at| {
        let Some(key) =
            Key::of(&event, size, gap, at, &mut tens.write_value()).filter(|_| !is_inert.get())
        else {
            return;
        };
        event.prevent_default();
        if key.picks {
            pick(key.target);
        }
        if let Some(card) = nodes.read_value().get(key.target).and_then(NodeRef::get) {
            page::focus(&card);
        }
    };

    // A digit reaches the board from the game's other controls too, unless a card has used it.
    let dialog = expect_context::<Dialog>();
    events::listen("keydown", move |event| {
        let event: KeyboardEvent = event.unchecked_into();
        let is_elsewhere = dialog.is_open() || keys::is_on(&event, "a");
        if keys::digit(&event).is_some() && !event.default_prevented() && !is_elsewhere {
            on_key(event, 0);
        }
    });

    let card = move |(at, node)| {
        if gap == Some(at) {
            return Either::Left(view! { <div class="card-gap" /> });
        }
        Either::Right(view! {
            <CardView
                scene
                at
                node
                is_inert
                hinted
                on_pick=move || pick(at)
                on_key=move |event| on_key(event, at)
            />
        })
    };
    view! {
        <div class="stage" data-side=size.side()>
            <div
                id=is_playable.then_some("board")
                class="cards"
                class:is-deck=is_deck
                class:is-solved=move || scene.read().view.is_solved()
                role="group"
                aria-label=t!(place_match_board)
            >
                {nodes.get_value().into_iter().enumerate().map(card).collect_view()}
            </div>
        </div>
    }
}

/// The card that the latest hint named, until a card is picked.
fn follow_hints(game: OpenGame, scene: Signal<MatchScene>) -> Memo<Option<usize>> {
    let picks = move || {
        scene.with(|scene| {
            2 * scene.turns.len() + usize::from(matches!(scene.view.phase, Phase::Second(_)))
        })
    };
    let latest = Memo::new(move |earlier: Option<&Option<(usize, usize)>>| {
        let hint = game.events().into_iter().find_map(|event| match event {
            play::Event::Match(Event::Hinted(hint)) => Some((hint.position, untrack(picks))),
            _ => None,
        });
        hint.or(earlier.copied().flatten())
    });
    Memo::new(move |_| {
        let (position, given_after) = latest.get()?;
        (given_after == picks()).then_some(position)
    })
}

/// What a key does on a card.
struct Key {
    /// The card that the focus moves to, if there is such a card.
    target: usize,
    picks: bool,
}

impl Key {
    /// Arrows move the focus. A digit picks on 3×3; on larger boards a number moves the focus.
    fn of(
        event: &KeyboardEvent,
        size: Size,
        gap: Option<usize>,
        at: usize,
        tens: &mut usize,
    ) -> Option<Self> {
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return None;
        }
        let (typed_before, mut picks) = (std::mem::take(tens), false);
        let target = match event.key().as_str() {
            "ArrowLeft" => at.saturating_sub(1),
            "ArrowRight" => at + 1,
            "ArrowUp" => at.checked_sub(size.side()).unwrap_or(at),
            "ArrowDown" => at + size.side(),
            "Home" => 0,
            "End" => size.cards() - 1,
            _ => {
                let digit = usize::from(keys::digit(event).filter(|_| !event.repeat())?);
                let number = Some(typed_before * 10 + digit)
                    .filter(|number| *number <= size.cards())
                    .unwrap_or(digit);
                picks = size == Size::SMALL;
                if !picks && number == digit {
                    *tens = digit;
                }
                // No card has the number 0, and the table says so.
                number.wrapping_sub(1)
            }
        };
        let steps_on_gap = gap == Some(target) && event.key().starts_with("Arrow");
        let target = if steps_on_gap {
            2 * target - at
        } else {
            target
        };
        Some(Self { target, picks })
    }
}
