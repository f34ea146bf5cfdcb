//! The matrix. It knows no rules: it prints each cell's variant, and CSS does the rest.

use leptos::prelude::*;

use super::guesser::Guesser;
use super::look::{Look, State};
use crate::play::CrossoutScene;
use crate::play::crossout::aim::Tap;
use crate::rules::crossout::Size;
use crate::text::{self, crossout as words, t};

#[doc(alias = "showMatrix")]
#[component]
pub fn CrossoutBoard(
    #[prop(into)] scene: Signal<CrossoutScene>,
    /// A board that is only looked at has none.
    #[prop(optional)]
    guesser: Option<Guesser>,
) -> impl IntoView {
    let side = scene.read().view.size.side();
    let chosen = Memo::new(move |_| guesser.map(Guesser::chosen).unwrap_or_default());
    let column =
        |column| view! { <Heading scope="col" index=column spoken=words::column(column) /> };
    let row = |row| {
        let cells = (0..side)
            .map(|column| view! { <CellView scene guesser chosen at=row * side + column /> })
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
fn CellView(
    scene: Signal<CrossoutScene>,
    guesser: Option<Guesser>,
    /// The cells that the guess is after.
    chosen: Memo<Vec<usize>>,
    at: usize,
) -> impl IntoView {
    let look = Memo::new(move |_| Look::of(&scene.read(), at));
    let spoken = move || look.read().spoken.clone();
    // A cell that shows a range can be aimed at.
    let target =
        Memo::new(move |_| guesser.is_some() && matches!(look.read().state, State::Range { .. }));
    let can_aim = scene.read().can_aim();
    let is_lit = move || {
        let range = scene.read().view.cells[at].live().filter(|_| target.get());
        range
            .zip(guesser)
            .is_some_and(|(range, guesser)| CrossoutScene::could_hold(range, &guesser.typed.read()))
    };
    let size = scene.read().view.size;
    let is_crossed = move |line: fn(Size, usize) -> usize| {
        let mut lines = chosen.get().into_iter().map(|cell| line(size, cell));
        lines.any(|crossed| crossed == line(size, at))
    };
    view! {
        <td
            class="crossing"
            class:has-row=move || is_crossed(Size::row)
            class:has-column=move || is_crossed(Size::column)
            class:is-chosen=move || chosen.read().contains(&at)
        >
            <div
                class="cell"
                class:is-lit=is_lit
                data-state=move || look.read().state.word()
                data-tint=move || look.read().state.tint()
                data-arrow=move || look.read().state.arrow()
                data-sweep=move || look.read().state.sweep()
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
