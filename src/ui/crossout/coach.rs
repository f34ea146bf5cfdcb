//! The coach's odds.

use leptos::prelude::*;

use super::guesser::Guesser;
use crate::analysis::crossout::Chances;
use crate::play::CrossoutScene;
use crate::rules::crossout::Range;
use crate::text::{self, crossout as words, t};

const CHART_HEIGHT: f64 = 40.0;

#[component]
pub fn Coach(scene: Signal<CrossoutScene>, guesser: Guesser) -> impl IntoView {
    // Worked out once for each move, however many digits are then typed.
    let chances = Memo::new(move |_| Chances::of(&scene.read().view));
    let guess = Memo::new(move |_| guesser.guess());
    view! {
        <div class="coach">
            <p class="coach-chance" aria-live="polite" aria-atomic="true">
                <span id="chance">
                    {move || guess.get().map(|guess| words::chance(chances.read().at(guess)))}
                </span>
                <Show when=move || guess.get().is_some()>" " {t!(crossout_to_hit)}</Show>
            </p>
            <ChanceChart chances guess />
            <button
                class="button"
                on:mousedown=|event| event.prevent_default()
                on:click=move |_| guesser.take_hint()
            >
                {t!(common_hint)}
            </button>
        </div>
    }
}

#[component]
fn ChanceChart(chances: Memo<Chances>, guess: Memo<Option<u16>>) -> impl IntoView {
    let numbers = || Range::ALL.low..=Range::ALL.high;
    let likeliest = Memo::new(move |_| {
        let chances = chances.read();
        let better = |best, next| {
            if chances.at(next) > chances.at(best) {
                next
            } else {
                best
            }
        };
        let number = numbers().fold(Range::ALL.low, better);
        (number, chances.at(number))
    });
    let bars = move || {
        let (chances, (_, most)) = (chances.read(), likeliest.get());
        let top = |number| (CHART_HEIGHT * (1.0 - chances.at(number) / most)) as usize;
        let tops: String = numbers()
            .map(|number| format!("V{}h1", top(number)))
            .collect();
        format!("M100 40{tops}V40")
    };
    let description = move || {
        let (number, chance) = likeliest.get();
        words::chart(number, chance)
    };
    view! {
        <span>{text::number(Range::ALL.low)}</span>
        <svg role="img" aria-label=description viewBox="100 0 200 40" preserveAspectRatio="none">
            <path class="chart-area" d=bars />
            <path
                class="coach-marker"
                d=move || guess.get().map(|guess| format!("M{guess}.5 0V40"))
            />
        </svg>
        <span>{text::number(Range::ALL.high)}</span>
    }
}
