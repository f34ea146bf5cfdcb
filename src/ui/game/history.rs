use leptos::prelude::*;

use crate::text::{HistoryEntry, t};

/// The moves of a board: beside it where there is room, and always there for a screen reader.
#[component]
pub fn History(
    /// Oldest first.
    #[prop(into)]
    entries: Signal<Vec<HistoryEntry>>,
) -> impl IntoView {
    let no_moves = || view! { <p class="muted">{t!(common_no_moves)}</p> };
    view! {
        // It scrolls, so a keyboard must be able to reach it.
        <section class="history" tabindex="0" aria-label=t!(common_history)>
            <h2>{t!(common_history)}</h2>
            <Show when=move || !entries.read().is_empty() fallback=no_moves>
                <ul>
                    // `For` keeps the rows whose keys it has seen, so a move only adds one.
                    <For
                        each=move || entries.get().into_iter().enumerate().rev()
                        key=Clone::clone
                        let((_, entry))
                    >
                        <li>
                            <span class="strong">{entry.played}</span>
                            " "
                            <span>{entry.result}</span>
                            " "
                            <span class="muted">{entry.note}</span>
                        </li>
                    </For>
                </ul>
            </Show>
        </section>
    }
}
