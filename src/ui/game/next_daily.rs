use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::platform::clock;
use crate::play::daily::Progress;
use crate::play::{Kind, Route, Target};
use crate::text::{common, dates, t};
use crate::ui::state::{Device, Navigation, Saves};

const MINUTE_MS: u32 = 60_000;

/// What follows a daily board: one of today's that is still to finish, and the time to the next.
#[component]
pub fn NextDaily(after: Kind) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    let is_open = move |kind: &Kind| {
        let progress = saves.daily_progress(*kind, device.today());
        matches!(progress, Progress::Unplayed | Progress::UnderWay)
    };
    let others = move || Kind::ALL.into_iter().filter(move |kind| *kind != after);
    let offered = move || others().chain([after]).find(is_open).or(others().next());

    let minutes_left = || clock::millis_to_midnight().div_ceil(MINUTE_MS);
    let (minutes, set_minutes) = signal(minutes_left());
    // A hidden tab's timers sleep, so this one is set again when the tab is shown.
    let count_down = move |_: &_, _: Option<&_>, _| {
        set_minutes.set(minutes_left());
        Interval::new(MINUTE_MS, move || set_minutes.set(minutes_left()))
    };
    Effect::watch(
        move || (device.is_visible(), device.today()),
        count_down,
        true,
    );

    let navigation = expect_context::<Navigation>();
    let address = |kind| Route::Play(Target::daily(kind, None)).address();
    view! {
        <p class="ending-note">
            <ShowLet some=offered let:kind>
                // After midnight this may be the address that is open, where a link alone does nothing.
                <a href=address(kind) on:click=move |_| navigation.go(&address(kind))>
                    {t!(result_other_daily, game = common::game(kind))}
                </a>
            </ShowLet>
            " · "
            <span>{move || dates::next_board(minutes.get())}</span>
        </p>
    }
}
