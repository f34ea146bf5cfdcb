use leptos::prelude::*;

use super::about::Author;
use crate::platform::clock;
use crate::play::daily::{self, StreakCounter};
use crate::play::{Kind, Mode, Route, Target};
use crate::text::{common, dates, help, settings, stats};
use crate::ui::app::use_app;
use crate::ui::kit::{Glyph, Group, Heading, IconLink, Link, Paragraph, Span, all};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let streak = RwSignal::new(0);
    // A long streak is counted after the page is drawn; a new day counts it again.
    Effect::new(move |_| {
        let mut counter = StreakCounter::new(&Kind::ALL, app.today.get());
        clock::in_slices(Box::new(move || {
            app.store(|store| counter.step(store));
            counter.current().map(|days| streak.set(days)).is_some()
        }))
    });
    let offline = move || {
        if app.is_ready_offline.get() {
            common::READY_OFFLINE
        } else {
            ""
        }
        .to_owned()
    };
    view! {
        <header class="top-bar home-bar">
            <h1 tabindex="-1">{common::NAME}</h1>
            <IconLink glyph=Glyph::Bars label=stats::TITLE href=Route::Statistics.address() />
            <IconLink glyph=Glyph::Sliders label=settings::TITLE href=Route::Settings.address() />
        </header>
        <Paragraph class="today" text=move || dates::today(app.today.get(), streak.get()) />
        <Group class="columns offers">
            <Offer kind=Kind::Crossout />
            <Offer kind=Kind::Match />
        </Group>
        <Group class="footer">
            <Link class="" label=help::TITLE href=Route::Help(None).address() />
            <Link class="" label=common::ABOUT href=Route::About.address() />
            <Span class="offline" text=offline />
            <Author />
        </Group>
    }
}

#[component]
fn Offer(kind: Kind) -> impl IntoView {
    let app = use_app();
    // The picture's squares: live, cleared, and marked.
    let (class, picture) = match kind {
        Kind::Crossout => ("panel offer crossout", "llclccmcllclllcl"),
        Kind::Match => ("panel offer match", "llmlllmll"),
    };
    let mut squares =
        (0..picture.len()).map(|at| view! { <Span class=&picture[at..=at] text="" /> }.into_any());
    let daily = move || {
        dates::daily_button(app.store(|store| daily::progress(store, kind, app.today.get())))
            .to_owned()
    };
    let mut modes = Mode::ALL
        .into_iter()
        .filter(move |mode| mode.kind() == kind)
        .map(|mode| view! { <Link label=common::mode(mode) href=mode.address() /> }.into_any());
    view! {
        <section class=class aria-label=common::game(kind)>
            <Group class="picture">{all(&mut squares)}</Group>
            <Heading text=common::game(kind) />
            <Paragraph class="muted" text=common::tagline(kind) />
            <Group class="row">
                <Link class="button primary" label=daily href=Route::Play(Target::Daily(kind, None)).address() />
                <IconLink class="button square" glyph=Glyph::Calendar label=dates::calendar_of(kind) href=Route::Calendar(kind).address() />
            </Group>
            <Group class="row">{all(&mut modes)}</Group>
        </section>
    }
}
