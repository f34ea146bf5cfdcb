use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;

use crate::play::daily::{Streak, StreakCounter};
use crate::play::stats::{BARS, Histogram, Stats, Tally};
use crate::play::{Kind, Mode, Route, Scene};
use crate::text::{common, review, stats as words};
use crate::ui::app::{App, use_app};
use crate::ui::kit::{
    Button, Figure, Group, Heading, Paragraph, Span, Table, TopBar, all, deferred, redraw, when,
};

const GAMES_PER_PAGE: usize = 10;

#[component]
pub fn Statistics() -> impl IntoView {
    let app = use_app();
    let today = app.today.get_untracked();
    let mut tally = app.store(|store| Tally::new(store));
    let mut counters = vec![
        StreakCounter::new(&[Kind::Match], today),
        StreakCounter::new(&[Kind::Crossout], today),
    ];
    let mut streaks = Vec::new();
    let count = move || {
        if let Some(counter) = counters.last_mut() {
            streaks.push(app.store(|store| counter.step(store))?);
            counters.pop();
            return None;
        }
        let (stats, streaks) = (
            Arc::new(app.store(|store| tally.step(store))?),
            [streaks[0], streaks[1]],
        );
        Some(ViewFn::from(move || {
            let stats = stats.clone();
            let games = Kind::ALL.map(|kind| game_panel(kind, &stats, streaks[kind as usize]));
            view! {
                <Group class="columns">
                    {all(&mut games.into_iter())}
                    <PastGames stats />
                </Group>
            }
        }))
    };
    view! {
        <TopBar title=words::TITLE />
        {deferred(Box::new(count))}
    }
}

fn game_panel(kind: Kind, stats: &Stats, streak: Streak) -> AnyView {
    let row = |mode: Mode| {
        let totals = stats.totals[mode as usize];
        // Between two people on one device, a win is nobody's in particular.
        let won = if mode == Mode::Two {
            "–".into()
        } else {
            totals.won.to_string()
        };
        vec![
            common::mode(mode).into(),
            totals.played.to_string(),
            won,
            totals.coached.to_string(),
        ]
    };
    let rows = Mode::ALL
        .into_iter()
        .filter(|mode| mode.kind() == kind)
        .map(row)
        .collect();
    let (class, title, histogram, note, countries) = match kind {
        Kind::Crossout => (
            "panel",
            words::POINTS,
            stats.points,
            words::best_run(stats.best_run),
            &[][..],
        ),
        Kind::Match => (
            "panel match",
            words::TURNS,
            stats.turns,
            words::countries_met(stats.countries.len()),
            &*stats.countries,
        ),
    };
    let countries = all(&mut countries
        .iter()
        .map(|country| view! { <Span text=words::country(*country) /> }.into_any()));
    view! {
        <Group class>
            <Heading text=common::game(kind) />
            <Group class="figures">
                <Figure value=streak.current.to_string() caption=words::CURRENT_STREAK />
                <Figure value=streak.best.to_string() caption=words::BEST_STREAK />
            </Group>
            <Table headings=words::TOTALS rows />
            {(histogram.counts != [0; BARS]).then(|| view! { <Bars title histogram /> })}
            <Paragraph text=note />
            <Group class="countries">{countries}</Group>
        </Group>
    }
    .into_any()
}

#[component]
fn Bars(title: &'static str, histogram: Histogram) -> impl IntoView {
    let tallest = histogram.counts.into_iter().fold(1, usize::max);
    let mut path = String::new();
    for (bar, count) in histogram.counts.into_iter().enumerate() {
        let _ = write!(
            path,
            "M{} 60h8v-{}h-8z",
            bar * 10 + 1,
            1 + 59 * count / tallest
        );
    }
    let axis = |text: &dyn Fn(usize) -> String| {
        all(&mut (0..BARS).map(|bar| view! { <Span text=text(bar) /> }.into_any()))
    };
    view! {
        <Paragraph class="strong" text=title />
        <div class="histogram" aria-hidden="true">{axis(&|bar| histogram.counts[bar].to_string())}</div>
        <svg class="bars" role="img" aria-label=words::histogram(title, &histogram) viewBox="0 0 70 60" preserveAspectRatio="none">
            <path class="area" d=path />
        </svg>
        <div class="histogram" aria-hidden="true">{axis(&|bar| words::bar(&histogram, bar))}</div>
    }
}

#[component]
fn PastGames(stats: Arc<Stats>) -> impl IntoView {
    let empty = if stats.games.is_empty() {
        words::EMPTY
    } else {
        ""
    };
    view! {
        <Group class="panel past">
            <Heading text=words::PAST_GAMES />
            <Paragraph class="muted" text=empty />
            {page_of_games(use_app(), stats, 0)}
        </Group>
    }
}

/// Some games, and a button that gives way to the next page, so that no page is drawn twice.
fn page_of_games(app: App, stats: Arc<Stats>, from: usize) -> AnyView {
    let games = all(&mut stats
        .games
        .iter()
        .skip(from)
        .take(GAMES_PER_PAGE)
        .filter_map(|id| past_game(app, id)));
    let (next, is_expanded) = (from + GAMES_PER_PAGE, RwSignal::new(false));
    let has_more = next < stats.games.len();
    let more = move || match is_expanded.get() {
        true => page_of_games(app, stats.clone(), next),
        false => view! { <Button label=words::SHOW_MORE on_press=move || is_expanded.set(true) /> }
            .into_any(),
    };
    view! { {games} {when(move || has_more, move || redraw(more.clone()))} }.into_any()
}

fn past_game(app: App, id: &str) -> Option<AnyView> {
    let scene = Scene::of(&app.store(|store| store.game(id))?, &Default::default());
    let (headline, caption) = (review::headline(&scene), review::caption(scene.label()?));
    Some(
        view! {
            <a href=Route::Review(id.into()).address()>
                <Span class="strong" text=headline />
                " "
                <Span class="muted" text=caption />
            </a>
        }
        .into_any(),
    )
}
