use leptos::html::A;
use leptos::prelude::*;

use crate::play::daily::Streak;
use crate::play::stats::{BARS, Histogram, Mysteries, Stats};
use crate::play::{Kind, Mode, Route};
use crate::record::GameId;
use crate::text::{self, common, findings, review, stats as words, t};
use crate::ui::state::{Device, Focus, Navigation, Saves};
use crate::ui::widgets::{Figure, Listing, TopBar, Working, in_slices, return_point};

const GAMES_PER_PAGE: usize = 10;

#[component]
pub fn Statistics() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let device = expect_context::<Device>();
    let stats = in_slices(move || saves.count_stats());
    let streak = in_slices(move || saves.count_streak(device.today()));
    let stats = Memo::new(move |_| stats.get());
    let ids = Memo::new(move |_| stats.get().map(|stats| stats.games).unwrap_or_default());
    let shown = expect_context::<Navigation>().bookmark(GAMES_PER_PAGE);
    view! {
        <TopBar title=t!(stats_title) />
        <Show when=move || stats.read().is_some() && streak.read().is_some() fallback=Working>
            <ShowLet some=streak let:streak>
                <StreakPanel streak />
            </ShowLet>
            <div class="columns">
                <ShowLet some=stats let:stats>
                    <GamePanel kind=Kind::Crossout stats=stats.clone()>
                        <Bars title=t!(stats_points) histogram=stats.points />
                        <p>{words::best_run(stats.best_run)}</p>
                    </GamePanel>
                    <GamePanel kind=Kind::Match stats=stats.clone()>
                        <Bars title=t!(stats_turns) histogram=stats.turns />
                        <Show when=move || stats.mysteries != Mysteries::default()>
                            <Listing
                                headings=findings::stats_columns()
                                rows=findings::stats_rows(stats.mysteries)
                            />
                        </Show>
                        <a class="button" use:return_point href=Route::Atlas.address()>
                            {t!(atlas_title)}
                        </a>
                    </GamePanel>
                </ShowLet>
                <PastGames ids shown />
            </div>
        </Show>
    }
}

#[component]
fn StreakPanel(streak: Streak) -> impl IntoView {
    view! {
        <div class="panel statistics-streak">
            <h2>{t!(stats_streak)}</h2>
            <div class="figures">
                <Figure value=text::number(streak.current) caption=t!(stats_current_streak) />
                <Figure value=text::number(streak.best) caption=t!(stats_best_streak) />
            </div>
            <p class="muted">{t!(stats_streak_meaning)}</p>
        </div>
    }
}

#[component]
fn GamePanel(kind: Kind, stats: Stats, children: Children) -> impl IntoView {
    let row = |mode: Mode| {
        let totals = stats.totals[mode as usize];
        let won = if mode.counts_wins() {
            text::number(totals.won)
        } else {
            "–".into()
        };
        vec![
            common::mode(mode),
            text::number(totals.played),
            won,
            text::number(totals.coached),
        ]
    };
    view! {
        <div class="panel" class=(kind.word(), true)>
            <h2>{common::game(kind)}</h2>
            <Listing headings=words::totals() rows=kind.modes().map(row).collect() />
            {children()}
        </div>
    }
}

/// A histogram, unless it is empty.
#[component]
fn Bars(title: String, histogram: Histogram) -> impl IntoView {
    let tallest = histogram
        .counts
        .into_iter()
        .max()
        .filter(|tallest| *tallest > 0)?;
    let outline =
        |(bar, count)| format!("M{} 60h8v-{}h-8z", bar * 10 + 1, 1 + 59 * count / tallest);
    let path: String = histogram
        .counts
        .into_iter()
        .enumerate()
        .map(outline)
        .collect();
    let description = words::histogram(&title, &histogram);
    Some(view! {
        <p class="strong">{title}</p>
        <div class="histogram-axis" aria-hidden="true">
            {histogram.counts.map(|count| view! { <span>{text::number(count)}</span> })}
        </div>
        <svg
            class="histogram"
            role="img"
            aria-label=description
            viewBox="0 0 70 60"
            preserveAspectRatio="none"
        >
            <path class="chart-area" d=path />
        </svg>
        <div class="histogram-axis" aria-hidden="true">
            {(0..BARS)
                .map(|bar| view! { <span>{words::bar(&histogram, bar)}</span> })
                .collect_view()}
        </div>
    })
}

#[component]
fn PastGames(ids: Memo<Vec<GameId>>, shown: RwSignal<usize>) -> impl IntoView {
    let count = move || ids.read().len();
    let page = move || ids.get().into_iter().take(shown.get()).enumerate();
    let first_added = StoredValue::new(None);
    let show_more = move |_| {
        first_added.set_value(Some(shown.get()));
        *shown.write() += GAMES_PER_PAGE;
    };
    view! {
        <div class="panel past-games">
            <h2>{t!(stats_past_games)}</h2>
            <Show when=move || count() == 0>
                <p class="muted">{t!(stats_empty)}</p>
            </Show>
            <For each=page key=|(_, id)| id.clone() let((nth, id))>
                <PastGame
                    id
                    takes_focus=first_added.write_value().take_if(|first| *first == nth).is_some()
                />
            </For>
            <Show when=move || { count() > shown.get() }>
                <button class="button" on:click=show_more>
                    {t!(stats_show_more)}
                </button>
            </Show>
        </div>
    }
}

#[component]
fn PastGame(id: GameId, takes_focus: bool) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let href = Route::Review(id.clone()).address();
    // Another tab may be playing it.
    let replay = Memo::new(move |_| saves.replay(&id).ok());
    let link = NodeRef::<A>::new();
    if takes_focus {
        expect_context::<Focus>().take(link);
    }
    view! {
        <a node_ref=link href=href use:return_point>
            <span class="strong">{move || replay.read().as_ref().map(review::headline)}</span>
            " "
            <span class="muted">
                {move || replay.read().as_ref().map(|replay| review::caption(&replay.label()))}
            </span>
        </a>
    }
}
