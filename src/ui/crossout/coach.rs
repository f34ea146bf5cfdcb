//! The coach's odds.

use std::fmt::Write;

use leptos::prelude::*;

use crate::analysis::crossout::Chances;
use crate::play::{CrossoutScene, Intent};
use crate::rules::crossout::{Range, parse_guess};
use crate::text::{common, crossout as words};
use crate::ui::kit::{Group, IntentButton, Live, Span};

const CHART_HEIGHT: f64 = 40.0;

#[component]
pub fn Coach(scene: Memo<CrossoutScene>, typed: RwSignal<String>) -> impl IntoView {
    // Worked out once for each move, however many digits are then typed.
    let chances = Memo::new(move |_| Chances::of(&scene.read().view));
    let chance = move || {
        parse_guess(&typed.read()).map_or(String::new(), |guess| {
            words::chance(chances.read().at(guess))
        })
    };
    view! {
        <span id="chance">{Live::from(chance).into_node()}</span>
        <Span class="to-hit" text=words::TO_HIT />
        <ChanceChart chances typed />
    }
}

#[component]
fn ChanceChart(chances: Memo<Chances>, typed: RwSignal<String>) -> impl IntoView {
    let likeliest = move || {
        let chances = chances.read();
        let better = |best: u16, next: u16| {
            if chances.at(next) > chances.at(best) {
                next
            } else {
                best
            }
        };
        let number = (Range::ALL.low..=Range::ALL.high).fold(Range::ALL.low, better);
        (number, chances.at(number))
    };
    let bars = Live::from(move || {
        let (chances, (_, most)) = (chances.read(), likeliest());
        let mut path = String::from("M100 40");
        for number in Range::ALL.low..=Range::ALL.high {
            let top = CHART_HEIGHT * (1.0 - chances.at(number) / most);
            let _ = write!(path, "V{}h1", top as usize);
        }
        path + "V40"
    });
    let marker = Live::from(move || {
        parse_guess(&typed.read()).map_or(String::new(), |guess| format!("M{guess}.5 0V40"))
    });
    let description = Live::from(move || {
        let (number, chance) = likeliest();
        words::chart(number, chance)
    });
    view! {
        <Group class="coach">
            <Span text=Range::ALL.low.to_string() />
            <svg role="img" aria-label=description.into_fn() viewBox="100 0 200 40" preserveAspectRatio="none">
                <path class="area" d=bars.into_fn() />
                <path class="marker" d=marker.into_fn() />
            </svg>
            <Span text=Range::ALL.high.to_string() />
            <IntentButton label=common::HINT intent=Intent::Hint />
        </Group>
    }
}
