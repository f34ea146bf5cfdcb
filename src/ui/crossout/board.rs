//! The matrix. It knows no rules: it prints each cell's variant, and CSS does the rest.

use leptos::prelude::*;

use crate::play::CrossoutScene;
use crate::rules::crossout::{Cell, Clues, View};
use crate::text::crossout as words;
use crate::ui::kit::{Live, Span, all};

const TINTS: usize = 8;

#[doc(alias = "showMatrix")]
#[component]
pub fn CrossoutBoard(
    scene: Memo<CrossoutScene>,
    /// The guess being typed, which lights the cells that could hold it.
    #[prop(optional)]
    typed: RwSignal<String>,
    #[prop(optional)] is_playable: bool,
) -> impl IntoView {
    let side = scene.read_untracked().view.size.side();
    let heading = |scope: &'static str, number: usize, spoken: String| {
        view! {
            <th scope=scope>
                <span aria-hidden="true">{(number + 1).to_string()}</span>
                <Span class="spoken" text=spoken />
            </th>
        }
        .into_any()
    };
    let row = |row: usize| {
        let mut cells = (0..side)
            .map(|column| view! { <CellView scene typed at=row * side + column /> }.into_any());
        view! { <tr>{heading("row", row, words::row(row))} {all(&mut cells)}</tr> }.into_any()
    };
    let mut columns = (0..side).map(|column| heading("col", column, words::column(column)));
    view! {
        <div class=format!("stage side-{side}")>
            <table id=is_playable.then_some("board") class="matrix" aria-label=words::BOARD>
                <thead>
                    <tr>
                        <td />
                        {all(&mut columns)}
                    </tr>
                </thead>
                <tbody>{all(&mut (0..side).map(row))}</tbody>
            </table>
        </div>
    }
}

/// How one cell looks and sounds.
#[derive(Clone, Default, PartialEq)]
struct Look {
    class: String,
    main: String,
    small: String,
    spoken: String,
}

#[component]
fn CellView(scene: Memo<CrossoutScene>, typed: RwSignal<String>, at: usize) -> impl IntoView {
    let look = Memo::new(move |_| look(&scene.read().view, at));
    let is_lit = Memo::new(move |_| {
        let view = &scene.read().view;
        let range = view.cells[at]
            .live()
            .filter(|_| view.clues == Clues::Arrows && view.outcome.is_none());
        range.is_some_and(|range| CrossoutScene::could_hold(range, &typed.read()))
    });
    let class =
        Live::from(move || look.read().class.clone() + if is_lit.get() { " lit" } else { "" });
    view! {
        <td class=class.into_fn()>
            <div aria-hidden="true">
                <Span class="main" text=move || look.read().main.clone() />
                " "
                <Span class="small" text=move || look.read().small.clone() />
            </div>
            <Span class="spoken" text=move || look.read().spoken.clone() />
        </td>
    }
}

fn look(view: &View, at: usize) -> Look {
    let (cell, is_classic) = (view.cells[at], view.clues == Clues::None);
    let hidden = view.revealed.as_ref().map(|deal| deal.cells()[at]);
    let number = hidden.map_or(String::new(), |number| number.to_string());
    let (class, main, small) = match cell {
        Cell::Hit(number) if is_classic => ("hit".into(), "0".into(), number.to_string()),
        Cell::Hit(number) => ("hit".into(), number.to_string(), String::new()),
        Cell::Cleared { faced, .. } => {
            let class = format!("cleared sweep-{}", steps_from_hit(view, at, faced));
            if is_classic {
                (class, "0".into(), number)
            } else {
                (class, number, String::new())
            }
        }
        Cell::Live(_) if hidden.is_some() => ("live".into(), number, String::new()),
        Cell::Live(_) if is_classic => ("live".into(), "−1".into(), String::new()),
        Cell::Live(range) => {
            let tint = CrossoutScene::ranges(view)
                .iter()
                .take_while(|(other, _)| *other != range)
                .count();
            let arrow = match view.guesses.last() {
                None => "",
                Some(guess) if range.low > guess.number => "higher",
                Some(_) => "lower",
            };
            (
                format!("range {arrow} tint-{}", tint % TINTS),
                words::range(range),
                String::new(),
            )
        }
    };
    Look {
        class,
        main,
        small,
        spoken: words::cell(cell, view.clues, hidden),
    }
}

/// How far a cleared cell is from the hit that cleared it, which times the sweep.
fn steps_from_hit(view: &View, at: usize, faced: usize) -> usize {
    let size = view.size;
    let steps = |hit: &usize| {
        size.row(*hit).abs_diff(size.row(at)) + size.column(*hit).abs_diff(size.column(at))
    };
    let hits = view.guesses[faced - 1].hits.iter();
    hits.filter(|hit| size.in_line(**hit, at))
        .map(steps)
        .min()
        .unwrap_or(0)
}
