//! The ways to have a board dealt: by giving its countries, or by leaving them to the game.

use leptos::prelude::*;

use super::typing::{country_sender, gather_stray_letters};
use crate::platform::{focus, page};
use crate::play::gazetteer;
use crate::play::place_match::Intent;
use crate::rules::Place;
use crate::text::{place_match as words, t};
use crate::ui::state::{Claim, Focus, OpenGame};
use crate::ui::widgets::{Glyph, Icon, Removable, TextForm};

/// Asks for the country of the next board. The children are other ways on.
#[component]
pub fn CountryForm(
    #[prop(optional)] typed: RwSignal<String>,
    /// The countries given so far, each of which can be taken back.
    chosen: Signal<Vec<Place>>,
    /// Whether a finished board is on the screen, to which the focus should not fall.
    #[prop(optional)]
    is_between_boards: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let any_country = NodeRef::new();
    if is_between_boards && page::is_touch_screen() {
        expect_context::<Focus>().claim(any_country, Claim::Control);
    }
    let removable = move |place: Place| {
        let name = words::place(&place);
        view! { <Removable name on_remove=move || game.send(Intent::Remove(place.clone())) /> }
    };
    view! {
        <div class="suggestions" on:mousedown=focus::leave_in_field>
            <For each=move || chosen.get() key=words::place children=removable />
        </div>
        <CountryField typed />
        <div class="row">
            <button
                node_ref=any_country
                class="button"
                on:click=move |_| game.send(Intent::AnyCountry)
            >
                {t!(place_match_any_country)}
            </button>
            {children.map(|children| children())}
        </div>
    }
}

/// Deals a board of the game's own choosing. Its picture is for a child who cannot read.
#[component]
pub fn DealButton(words: String) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let node = NodeRef::new();
    expect_context::<Focus>().claim(node, Claim::Control);
    view! {
        <button
            node_ref=node
            class="button primary deal-button"
            on:click=move |_| game.send(Intent::AnyCountry)
        >
            <Icon glyph=Glyph::Play />
            {words}
        </button>
    }
}

/// A field with suggestions.
#[component]
fn CountryField(typed: RwSignal<String>) -> impl IntoView {
    let field = NodeRef::new();
    gather_stray_letters(field);
    let give = country_sender(typed, Intent::Country);
    view! {
        <TextForm
            label=t!(place_match_country)
            field
            value=typed
            button=t!(place_match_deal)
            placeholder=t!(place_match_country_placeholder)
            starts_focused=true
            on_submit=give
        />
        <div
            class="suggestions"
            role="group"
            aria-label=t!(place_match_suggestions)
            on:mousedown=focus::leave_in_field
        >
            <For each=move || gazetteer().suggestions(&typed.read()) key=|name| *name let:name>
                <button class="button suggestion" on:click=move |_| give(name.into())>
                    {name}
                </button>
            </For>
        </div>
    }
}
