//! All that has been tried on a board that shows no ranges.

use leptos::prelude::*;

use super::guesser::Guesser;
use crate::play::{CrossoutScene, Scene};
use crate::rules::crossout::{Guess, Range};
use crate::text::{self, crossout as words, t};
use crate::ui::state::{Dialog, OpenGame, Popup};
use crate::ui::widgets::Sheet;

/// The numbers 100 to 299 as a line, with a mark for each guess. It opens their list.
#[component]
pub fn TriedStrip(scene: Signal<CrossoutScene>, guesser: Guesser) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let marks = move |of_hits: bool| {
        let guesses = &scene.read().view.guesses;
        let kind = guesses.iter().filter(|guess| guess.is_hit() == of_hits);
        kind.map(|guess| format!("M{}.5 0v1", guess.number))
            .collect::<String>()
    };
    // Every live cell has the same range: all of the numbers, or those within the shown bound.
    let open = Memo::new(move |_| {
        scene
            .read()
            .view
            .cells
            .iter()
            .find_map(|cell| cell.live())
            .unwrap_or(Range::ALL)
    });
    view! {
        <button
            class="tried-strip"
            aria-label=t!(crossout_tried_title)
            on:click=move |_| dialog.open(Popup::Tried)
        >
            <span aria-hidden="true">{text::number(Range::ALL.low)}</span>
            <svg viewBox="100 0 200 1" preserveAspectRatio="none" aria-hidden="true">
                <path
                    class="tried-open"
                    d=move || format!("M{} 0H{}v1H{0}", open.get().low, open.get().high + 1)
                />
                <path class="tried-misses" d=move || marks(false) />
                <path class="tried-hits" d=move || marks(true) />
                <path
                    class="tried-next"
                    d=move || guesser.guess().map(|guess| format!("M{guess}.5 0v1"))
                />
            </svg>
            <span aria-hidden="true">{text::number(Range::ALL.high)}</span>
        </button>
    }
}

#[component]
pub fn TriedNumbers(scene: Signal<CrossoutScene>) -> impl IntoView {
    view! { <p class="tried-numbers">{move || words::tried(&scene.read().view)}</p> }
}

#[component]
pub fn TriedList() -> impl IntoView {
    let scene = expect_context::<OpenGame>().scene_of(Scene::as_crossout)?;
    let mut guesses = scene.read().view.guesses.clone();
    guesses.sort_unstable_by_key(|guess| guess.number);
    let text = if guesses.is_empty() {
        t!(crossout_tried_none)
    } else {
        String::new()
    };
    let item = |guess: Guess| {
        view! {
            <li class:is-hit=guess
                .is_hit()>
                {text::number(guess.number)}
                <span class="spoken">" " {words::result(guess.is_hit())}</span>
            </li>
        }
    };
    Some(view! {
        <Sheet title=t!(crossout_tried_title) text>
            <ul class="tried-list">{guesses.into_iter().map(item).collect_view()}</ul>
        </Sheet>
    })
}
