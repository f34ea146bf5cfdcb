//! A country's card: its flag, its name, its region and capital, and its place on the map.

use leptos::prelude::*;

use crate::play::Route;
use crate::rules::Country;
use crate::text::{t, world as words};
use crate::ui::state::Pictures;
use crate::ui::widgets::{Flag, Glyph, Icon, IconLink, WorldMap};

/// A name of more letters than this is set smaller.
const LONG_NAME: usize = 18;

/// The card of one of these countries. If there are several, a row of their flags chooses which.
#[component]
pub fn CountryCards(
    countries: Vec<Country>,
    /// Whether the board beneath has cards that were never found, and so can be looked at.
    #[prop(optional)]
    can_lift: bool,
    /// Whether, if so, that board is shown first.
    #[prop(optional)]
    starts_lifted: bool,
) -> impl IntoView {
    // A board draws this from its start, with no countries, so the pictures are there by its end.
    expect_context::<Pictures>().fetch();
    let shown = RwSignal::new(*countries.first()?);
    let choice = move |country: Country| {
        view! {
            <label class="country-choice" title=words::name(country)>
                <input
                    type="radio"
                    name="country-shown"
                    aria-label=words::name(country)
                    prop:checked=move || shown.get() == country
                    on:change=move |_| shown.set(country)
                />
                <span aria-hidden="true">
                    <Flag country />
                </span>
            </label>
        }
    };
    let choices = (countries.len() > 1).then(|| {
        view! {
            <div class="country-choices" role="radiogroup" aria-label=t!(world_countries_of_board)>
                {countries.iter().copied().map(choice).collect_view()}
            </div>
        }
    });
    let is_lifted = RwSignal::new(can_lift && starts_lifted);
    let lift = can_lift.then(|| {
        view! {
            <button
                class="button square country-cards-lift"
                aria-label=t!(world_see_board)
                title=move || (!is_lifted.get()).then(|| t!(world_see_board))
                aria-pressed=move || is_lifted.get().to_string()
                on:click=move |_| is_lifted.set(!is_lifted.get())
            >
                <Show when=move || is_lifted.get() fallback=|| view! { <Icon glyph=Glyph::Grid /> }>
                    <Icon glyph=Glyph::Globe />
                </Show>
            </button>
        }
    });
    Some(view! {
        <div class="country-cards" class:is-lifted=is_lifted>
            {choices}
            {move || view! { <CountryCard country=shown.get() others=countries.clone() /> }}
            {lift}
        </div>
    })
}

#[component]
pub fn CountryCard(
    country: Country,
    /// Countries that get a small pin on its map.
    #[prop(optional)]
    others: Vec<Country>,
    /// Whether it is all that the dialog holds, and so names and describes it.
    #[prop(optional)]
    is_sheet: bool,
) -> impl IntoView {
    let name = words::name(country);
    let is_long = name.chars().count() > LONG_NAME;
    let fact = |(index, fact)| {
        view! {
            {(index > 0).then(|| view! { <span class="country-card-dot">" · "</span> })}
            <span class="country-card-fact">{fact}</span>
        }
    };
    view! {
        <div class="country-card">
            <div class="country-card-body">
                <div class="country-card-words">
                    <h2 id=is_sheet.then_some("sheet-title") class:is-long=is_long>
                        {name.clone()}
                    </h2>
                    <p id=is_sheet.then_some("sheet-text")>
                        {words::facts(country).into_iter().enumerate().map(fact).collect_view()}
                    </p>
                </div>
                <div class="country-card-flag">
                    <Flag country />
                </div>
                <div class="country-card-map">
                    <WorldMap
                        label=t!(world_map_of, country = words::in_sentence(country))
                        around=country
                        pins=others
                    />
                    <Show when=move || !is_sheet>
                        <IconLink
                            glyph=Glyph::Globe
                            label=t!(atlas_title)
                            href=Route::Atlas.address()
                        />
                    </Show>
                </div>
            </div>
        </div>
    }
}
