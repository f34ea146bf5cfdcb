//! The ways to have a board dealt: by giving its countries, or by leaving them to the game.

use leptos::ev;
use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::{clock, events, focus, keys, page};
use crate::play::place_match::Intent;
use crate::play::{Event, gazetteer};
use crate::rules::Place;
use crate::text::{place_match as words, t};
use crate::ui::state::{Claim, Dialog, Focus, OpenGame};
use crate::ui::widgets::{Glyph, Icon, Removable, TextForm};

/// For this long a second Enter, in the emptied field, leaves the reply to the first.
const READING_MS: u64 = 1500;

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

/// Sends what was typed as an intent, and empties the field if it is taken. Text that is refused
/// stays, and so does text whose deal may yet be cancelled.
pub fn country_sender(
    typed: RwSignal<String>,
    intent: fn(String) -> Intent,
) -> impl Fn(String) + Copy {
    let game = expect_context::<OpenGame>();
    let taken_at = StoredValue::new(0);
    move |text: String| {
        let now = clock::now().millis;
        if text.is_empty() && now.abs_diff(taken_at.get_value()) < READING_MS {
            return;
        }
        let answer = game.try_send(intent(text));
        let is_taken =
            answer.is_ok_and(|events| !matches!(events.last(), Some(Event::AskedToReplace(_))));
        if is_taken {
            taken_at.try_set_value(now);
            typed.try_set(String::new());
        }
    }
}

/// Sends a country's name to its field from wherever it is typed.
pub fn gather_stray_letters(field: NodeRef<Input>) {
    let dialog = expect_context::<Dialog>();
    events::listen(ev::keydown, move |event| {
        if keys::is_stray_letter(&event)
            && !dialog.is_open()
            && let Some(field) = field.get()
        {
            // The browser types the key wherever the focus is once this returns.
            focus::move_to(&field);
        }
    });
}
