//! Finishing the last cell by halving, slowly enough to be followed.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::guesser::Guesser;
use crate::play::crossout::aim::middle;
use crate::rules::crossout::Range;
use crate::text::t;
use crate::ui::state::{Device, Dialog};

/// Time to see the range, and then the guess in its middle.
const PACE_MS: u32 = 1200;

#[component]
pub fn Halving(last_cell: Memo<Option<Range>>, guesser: Guesser) -> impl IntoView {
    let device = expect_context::<Device>();
    let dialog = expect_context::<Dialog>();
    let is_running = RwSignal::new(false);
    // The guess that halving has put in the field, and has yet to play.
    let due = StoredValue::new(None);
    // Each guess narrows the range, which runs this again and so sets the next timer.
    Effect::new(move |_| {
        let is_watched = device.is_visible() && !dialog.is_open();
        let was_due = due.write_value().take();
        let guess = middle(last_cell.get().filter(|_| is_running.get() && is_watched)?);
        // The player has made a guess of their own, and so has taken over.
        if was_due.is_some() {
            is_running.set(false);
            return None;
        }
        guesser.suggest(guess);
        due.set_value(Some(guess));
        Some(Timeout::new(PACE_MS, move || {
            if due.write_value().take() == untrack(|| guesser.guess()) {
                untrack(|| guesser.play());
            } else {
                is_running.set(false);
            }
        }))
    });
    view! {
        <button class="button guessing-halving" on:click=move |_| is_running.set(!is_running.get())>
            {move || if is_running.get() { t!(crossout_stop_halving) } else { t!(crossout_halve) }}
        </button>
    }
}
