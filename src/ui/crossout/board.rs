//! The matrix. It knows no rules: it prints each cell's variant, and CSS does the rest.

use leptos::prelude::*;

use super::guesser::Guesser;
use crate::play::CrossoutScene;
use crate::play::crossout::aim::Tap;
use crate::rules::crossout::{Cell, View};
use crate::text::{self, crossout as words, t};

const TINTS: usize = 8;

#[doc(alias = "showMatrix")]
#[component]
pub fn CrossoutBoard(
    #[prop(into)] scene: Signal<CrossoutScene>,
    /// A board that is only looked at has none.
    #[prop(optional)]
    guesser: Option<Guesser>,
) -> impl IntoView {
    let side = scene.read().view.size.side();
    let column =
        |column| view! { <Heading scope="col" index=column spoken=words::column(column) /> };
    let row = |row| {
        let cells = (0..side)
            .map(|column| view! { <CellView scene guesser at=row * side + column /> })
            .collect_view();
        view! {
            <tr>
                <Heading scope="row" index=row spoken=words::row(row) />
                {cells}
            </tr>
        }
    };
    view! {
        <div class="stage" data-side=side>
            <table id=guesser.map(|_| "board") class="matrix" aria-label=t!(crossout_board)>
                <thead>
                    <tr>
                        <td />
                        {(0..side).map(column).collect_view()}
                    </tr>
                </thead>
                <tbody>{(0..side).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

#[component]
fn Heading(scope: &'static str, index: usize, spoken: String) -> impl IntoView {
    view! {
        <th scope=scope>
            <span aria-hidden="true">{text::number(index + 1)}</span>
            <span class="spoken">{spoken}</span>
        </th>
    }
}

#[component]
fn CellView(scene: Signal<CrossoutScene>, guesser: Option<Guesser>, at: usize) -> impl IntoView {
    let look = Memo::new(move |_| Look::of(&scene.read(), at));
    let spoken = move || look.read().spoken.clone();
    // A cell that shows a range can be aimed at.
    let target = Memo::new(move |_| guesser.is_some() && look.read().tint.is_some());
    let can_aim = scene.read().can_aim();
    let is_lit = move || {
        let range = scene.read().view.cells[at].live().filter(|_| target.get());
        range
            .zip(guesser)
            .is_some_and(|(range, guesser)| CrossoutScene::could_hold(range, &guesser.typed.read()))
    };
    view! {
        <td>
            <div
                class="cell"
                class:is-lit=is_lit
                data-state=move || look.read().state
                data-tint=move || look.read().tint
                data-arrow=move || look.read().arrow
                data-sweep=move || look.read().sweep
                aria-hidden="true"
            >
                <span class="cell-main">{move || look.read().main.clone()}</span>
                " "
                <span class="cell-small">{move || look.read().small.clone()}</span>
            </div>
            <Show
                when=move || target.get()
                fallback=move || view! { <span class="spoken">{spoken}</span> }
            >
                {guesser.filter(|_| can_aim).map(|guesser| view! { <Target guesser at look /> })}
            </Show>
        </td>
    }
}

/// The button over a cell. It is no tab stop, since a keyboard has Up and Down in the field.
#[component]
fn Target(guesser: Guesser, at: usize, look: Memo<Look>) -> impl IntoView {
    view! {
        <button
            class="cell-target"
            tabindex="-1"
            aria-label=move || look.read().spoken.clone()
            // A tap that aims is meant to be followed by one that plays.
            data-repeats=move || matches!(guesser.tap_on(at), Some(Tap::Aim(_)))
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| guesser.tap(at)
        />
    }
}

/// How one cell looks and sounds.
#[derive(Clone, Default, PartialEq)]
struct Look {
    state: &'static str,
    /// Cells with the same range share a colour.
    tint: Option<usize>,
    /// Whether its number is higher or lower than the last guess.
    arrow: Option<&'static str>,
    /// How far it is from the hit that cleared it, which times the sweep.
    sweep: Option<usize>,
    main: String,
    small: String,
    spoken: String,
}

impl Look {
    fn of(scene: &CrossoutScene, at: usize) -> Self {
        let (view, cell) = (&scene.view, scene.view.cells[at]);
        let hidden = view.revealed.as_ref().map(|deal| deal.cells()[at]);
        let known = |number: Option<u16>| number.map(text::number).unwrap_or_default();
        let mut look = Self {
            spoken: words::cell(cell, scene.rules, hidden),
            ..Self::default()
        };
        (look.state, look.main) = match cell {
            Cell::Hit(number) => ("hit", text::number(number)),
            Cell::Cleared { faced, .. } => {
                look.sweep = steps_from_hit(view, at, faced);
                ("cleared", known(hidden))
            }
            Cell::Live(_) if hidden.is_some() => ("revealed", known(hidden)),
            Cell::Live(_) if !scene.rules.shows_ranges() => ("live", text::number(-1)),
            Cell::Live(range) => {
                let ranges = CrossoutScene::ranges(view);
                look.tint = ranges
                    .iter()
                    .position(|(other, _)| *other == range)
                    .map(|nth| nth % TINTS);
                look.arrow = view.guesses.last().map(|guess| {
                    if range.low > guess.number {
                        "higher"
                    } else {
                        "lower"
                    }
                });
                ("range", words::range(range))
            }
        };
        if cell.live().is_none() && !scene.rules.shows_ranges() {
            look.small = std::mem::replace(&mut look.main, text::number(0));
        }
        look
    }
}

fn steps_from_hit(view: &View, at: usize, faced: usize) -> Option<usize> {
    let size = view.size;
    let steps = |hit: &usize| {
        size.row(*hit).abs_diff(size.row(at)) + size.column(*hit).abs_diff(size.column(at))
    };
    let hits = view.guesses[faced - 1].hits.iter();
    hits.filter(|hit| size.in_line(**hit, at)).map(steps).min()
}
