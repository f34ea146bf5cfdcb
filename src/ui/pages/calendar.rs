use leptos::prelude::*;

use crate::play::daily::Progress;
use crate::play::{Kind, Route, Target};
use crate::record::Day;
use crate::text::{self, common, dates, t};
use crate::ui::state::{Announcer, Device, Navigation, Saves};
use crate::ui::widgets::{Glyph, IconButton, TopBar, return_point};

#[component]
pub fn Calendar(kind: Kind) -> impl IntoView {
    let device = expect_context::<Device>();
    let announcer = expect_context::<Announcer>();
    // Months are counted from the first, so that a number keeps its meaning when one ends.
    let latest = move || device.today().max(Day::FIRST).first_of_month();
    let number_of = |day: Day| months().take_while(|first| *first <= day).count() - 1;
    let number = expect_context::<Navigation>().bookmark(number_of(latest()));
    let month = Memo::new(move |_| months().nth(number.get()).unwrap_or(Day::FIRST));
    let turn_to = move |day: Day| {
        if (Day::FIRST..=latest().last_of_month()).contains(&day) {
            number.set(number_of(day));
            announcer.say_unseen(dates::month(day));
        } else {
            announcer.say(dates::no_boards(day));
        }
    };
    let days = move || {
        let last = month.get().last_of_month();
        std::iter::successors(Some(month.get()), move |day| {
            (*day < last).then(|| day.next())
        })
    };
    let heading = |weekday| view! { <span class="muted">{dates::weekday_heading(weekday)}</span> };
    view! {
        <TopBar title=t!(dates_calendar)>
            <div class="top-bar-subtitle">{common::game(kind)}</div>
        </TopBar>
        <div class="panel narrow" class=(kind.word(), true)>
            <div class="stepper">
                <IconButton
                    glyph=Glyph::Previous
                    label=t!(dates_earlier_month)
                    attr:data-repeats
                    on_press=move || turn_to(month.get().previous())
                />
                <h2>{move || dates::month(month.get())}</h2>
                <IconButton
                    glyph=Glyph::Next
                    label=t!(dates_later_month)
                    attr:data-repeats
                    on_press=move || turn_to(month.get().last_of_month().next())
                />
            </div>
            <div class="calendar">
                {(0..7).map(heading).collect_view()}
                {move || (0..dates::column(month.get())).map(|_| view! { <span /> }).collect_view()}
                <For each=days key=|day| day.number() let:day>
                    <Square kind day />
                </For>
            </div>
            <p class="muted">{t!(dates_legend)}</p>
        </div>
    }
}

/// The first day of each month that has boards, or will have.
fn months() -> impl Iterator<Item = Day> {
    std::iter::successors(Some(Day::FIRST), |first| Some(first.last_of_month().next()))
}

#[component]
fn Square(kind: Kind, day: Day) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    let progress = Memo::new(move |_| saves.daily_progress(kind, day));
    let is_lost = Memo::new(move |_| saves.is_daily_lost(kind, day));
    let number = move || text::number(day.parts().2);
    view! {
        <Show
            when=move || day <= device.today() || progress.get() != Progress::Unplayed
            fallback=move || view! { <span class="muted">{number()}</span> }
        >
            <a
                class:is-under-way=move || progress.get() == Progress::UnderWay
                class:is-finished=move || progress.get() == Progress::Finished
                class:is-late=move || progress.get() == Progress::Late
                class:is-lost=is_lost
                use:return_point
                href=Route::Play(Target::daily(kind, Some(day))).address()
                aria-label=move || dates::calendar_day(day, progress.get(), is_lost.get())
            >
                {number()}
            </a>
        </Show>
    }
}
