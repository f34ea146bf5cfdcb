//! The pause after a miss, and the computer's pace: one gloo timer.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::play::{MatchScene, Stamp};
use crate::rules::place_match::Phase;
use crate::ui::state::{Device, Dialog, OpenGame};

/// A timer that the game wants.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wait {
    millis: u32,
    /// The position that it was set for.
    stamp: Stamp,
}

/// Runs the timer that the scene asks for, while somebody is watching, and says which is running.
pub fn keep_time(scene: Signal<MatchScene>) -> Memo<Option<Wait>> {
    let game = expect_context::<OpenGame>();
    let device = expect_context::<Device>();
    let dialog = expect_context::<Dialog>();
    let wait = Memo::new(move |_| {
        let (millis, stamp) = (scene.read().wake_after?, scene.read().label.stamp());
        (device.is_visible() && !dialog.is_open()).then_some(Wait { millis, stamp })
    });
    // An effect keeps what it returns until it has run again or its screen is removed, and dropping
    // a `Timeout` cancels it. So an old timer can never fire into a new position.
    Effect::new(move |_| {
        let Wait { millis, stamp } = wait.get()?;
        Some(Timeout::new(millis, move || game.wake(stamp)))
    });
    wait
}

/// A bar that shrinks as the pause runs out.
#[component]
pub fn Countdown(scene: Signal<MatchScene>, running_timer: Memo<Option<Wait>>) -> impl IntoView {
    let pause = move || {
        running_timer
            .get()
            .filter(|_| scene.read().view.phase == Phase::Pause)
    };
    view! {
        <div class="countdown">
            // Each pause gets a new element, whose animation starts from the beginning.
            <For each=pause key=Wait::clone let:wait>
                <div style:animation-duration=format!("{}ms", wait.millis) />
            </For>
        </div>
    }
}
