use leptos::prelude::*;

use crate::play::daily::{self, Progress};
use crate::play::{Kind, Route, Target};
use crate::record::Day;
use crate::text::{common, dates};
use crate::ui::app::{App, use_app};
use crate::ui::kit::{Glyph, Group, Heading, IconButton, Paragraph, Span, TopBar, all, redraw};

#[component]
pub fn Calendar(kind: Kind) -> impl IntoView {
    let app = use_app();
    let month = RwSignal::new(app.today.get_untracked().max(Day::FIRST).first_of_month());
    let turn_to = move |day: Day| {
        let exists = day >= Day::FIRST && day <= app.today.get_untracked();
        if exists {
            month.set(day.first_of_month());
        }
        app.say(&if exists {
            String::new()
        } else {
            dates::no_boards(day)
        });
    };
    let days = move || {
        let first = month.get();
        let headings = (0..7).map(|weekday| {
            view! { <Span class="muted" text=dates::weekday_heading(weekday) /> }.into_any()
        });
        let gaps = (0..first.weekday()).map(|_| view! { <Span text="" /> }.into_any());
        let days = std::iter::successors(Some(first), |day| Some(day.next()))
            .take_while(|day| *day <= first.last_of_month());
        all(&mut headings
            .chain(gaps)
            .chain(days.map(|day| square(app, kind, day))))
    };
    view! {
        <TopBar title=dates::CALENDAR>
            <Group class="subtitle">{common::game(kind)}</Group>
        </TopBar>
        <Group class=if kind == Kind::Match { "panel narrow match" } else { "panel narrow" }>
            <Group class="stepper">
                <IconButton glyph=Glyph::Previous label=dates::EARLIER_MONTH on_press=move || turn_to(month.get_untracked().previous()) />
                <Heading text=move || dates::month(month.get()) />
                <IconButton glyph=Glyph::Next label=dates::LATER_MONTH on_press=move || turn_to(month.get_untracked().last_of_month().next()) />
            </Group>
            <Group class="calendar">{redraw(days)}</Group>
            <Paragraph class="muted" text=dates::LEGEND />
        </Group>
    }
}

fn square(app: App, kind: Kind, day: Day) -> AnyView {
    let number = day.parts().2.to_string();
    let progress = app.store(|store| daily::progress(store, kind, day));
    let class = match progress {
        Progress::Unplayed if day > app.today.get() => {
            return view! { <Span class="muted" text=number /> }.into_any();
        }
        Progress::Unplayed => "",
        Progress::UnderWay => "under-way",
        Progress::Late | Progress::Finished => "finished",
    };
    let href = Route::Play(Target::Daily(kind, Some(day))).address();
    view! {
        <a class=class href=href aria-label=dates::calendar_day(day, progress)>
            {number}
        </a>
    }
    .into_any()
}
