//! Countries laid out by their flags, each of which opens its card.

use leptos::prelude::*;

use super::card::CountryCard;
use crate::rules::Country;
use crate::text::world as words;
use crate::ui::state::{Dialog, Popup};
use crate::ui::widgets::Flag;

#[component]
pub fn CountryTiles(
    countries: Vec<Country>,
    /// The list's spoken name, where no heading gives one.
    #[prop(optional)]
    label: Option<String>,
) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let tile = move |country: Country| {
        view! {
            <li>
                <button
                    class="country-tile"
                    aria-haspopup="dialog"
                    on:click=move |_| dialog.open(Popup::Country(country))
                >
                    <span aria-hidden="true">
                        <Flag country />
                    </span>
                    {words::name(country)}
                </button>
            </li>
        }
    };
    (!countries.is_empty()).then(|| {
        view! {
            <ul class="country-tiles" aria-label=label>
                {countries.into_iter().map(tile).collect_view()}
            </ul>
        }
    })
}

#[component]
pub fn CountrySheet(country: Country) -> impl IntoView {
    view! {
        <div class="sheet country-sheet match">
            <CountryCard country is_sheet=true />
        </div>
    }
}
