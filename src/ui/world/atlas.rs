//! The countries that the player has met.

use leptos::html::Details;
use leptos::prelude::*;

use super::tiles::CountryTiles;
use crate::play::world::{Atlas, Chapter};
use crate::play::{Mode, Route};
use crate::rules::Country;
use crate::text::{t, world as words};
use crate::ui::state::{Navigation, Pictures, Saves};
use crate::ui::widgets::{TopBar, Working, WorldMap, in_slices};

#[component]
pub fn AtlasPage() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let back = expect_context::<Navigation>().back(Route::Home);
    expect_context::<Pictures>().fetch();
    let stats = in_slices(move || saves.count_stats());
    let atlas = Memo::new(move |_| {
        stats
            .read()
            .as_ref()
            .map(|stats| Atlas::of(&stats.countries))
    });
    view! {
        <TopBar title=t!(atlas_title) back />
        <ShowLet some=atlas fallback=Working let:atlas>
            <Overview atlas=atlas.clone() />
            {atlas
                .chapters
                .into_iter()
                .map(|chapter| view! { <Continent chapter /> })
                .collect_view()}
            <p class="muted atlas-note">{t!(atlas_note)}</p>
        </ShowLet>
    }
}

#[component]
fn Overview(atlas: Atlas) -> impl IntoView {
    let met = atlas.met();
    // Followed as a link, it could be taken for the way back to a game that is over.
    let navigation = expect_context::<Navigation>();
    let play = move |_| navigation.go(&Mode::Solo.address());
    view! {
        <div class="atlas-overview match">
            <div class="atlas-map">
                <WorldMap label=t!(atlas_map, count = met.len()) pins=met />
            </div>
            <div class="atlas-words">
                <p class="atlas-summary">{words::summary(atlas.progress())}</p>
                <p class="muted">{t!(atlas_how)}</p>
                <a class="button primary" href=Mode::Solo.address() on:click=play>
                    {t!(atlas_play)}
                </a>
            </div>
        </div>
    }
}

#[component]
fn Continent(chapter: Chapter) -> impl IntoView {
    let (name, progress) = (words::chapter(&chapter), chapter.progress());
    let percent = (100 * progress.members_met).checked_div(progress.members);
    let bar = percent.map(|percent| {
        view! {
            <div class="atlas-bar">
                <div style:inline-size=format!("{percent}%") />
            </div>
        }
    });
    view! {
        <section class="panel atlas-continent match" aria-label=name.clone()>
            <header>
                <h2>{name.clone()}</h2>
                <p class="muted">{words::progress(progress)}</p>
            </header>
            {bar}
            <CountryTiles countries=chapter.met />
            <StillToMeet countries=chapter.to_meet />
        </section>
    }
}

/// Folded away, and drawn only once it is opened: there may be 193 flags.
#[component]
fn StillToMeet(countries: Vec<Country>) -> impl IntoView {
    let was_opened = RwSignal::new(false);
    // A redraw uses the same element, which the player may have opened.
    let details = NodeRef::<Details>::new();
    details.on_load(move |details| was_opened.set(details.has_attribute("open")));
    (!countries.is_empty()).then(|| {
        view! {
            <details node_ref=details class="atlas-to-meet" on:toggle=move |_| was_opened.set(true)>
                <summary>{t!(atlas_to_meet, count = countries.len())}</summary>
                <Show when=move || was_opened.get()>
                    <CountryTiles countries=countries.clone() />
                </Show>
            </details>
        }
    })
}
