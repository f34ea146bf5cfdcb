//! The field in which a country is given, or a mystery is named.

use leptos::prelude::*;

use crate::play::Intent;
use crate::rules::Place;
use crate::text::place_match as words;
use crate::ui::app::use_app;
use crate::ui::kit::{Button, Group, IntentButton, TextForm, all, redraw};

/// Asks for the country of the next board.
#[component]
pub fn CountryForm(
    typed: RwSignal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <CountryField typed intent=Intent::Country button=words::DEAL placeholder=words::COUNTRY_PLACEHOLDER />
        <Group class="row">
            <IntentButton label=words::ANY_COUNTRY intent=Intent::AnyCountry />
            {children.map_or(().into_any(), |children| children())}
        </Group>
    }
}

#[component]
pub fn MysteryForm() -> impl IntoView {
    view! {
        <CountryField typed=RwSignal::default() intent=Intent::Name button=words::ANSWER placeholder=words::NAME_PLACEHOLDER />
        <IntentButton label=words::SKIP intent=Intent::Stop />
    }
}

#[component]
fn CountryField(
    typed: RwSignal<String>,
    intent: fn(String) -> Intent,
    button: &'static str,
    placeholder: &'static str,
) -> impl IntoView {
    let app = use_app();
    // Text that is refused stays in the field.
    let give = move |text: String| {
        if app.send(&intent(text)).is_none() {
            typed.set(String::new());
        }
    };
    let suggestion = move |name: &'static str| {
        view! { <Button class="chip" label=name on_press=move || give(name.into()) /> }.into_any()
    };
    view! {
        <TextForm label=words::COUNTRY value=typed button placeholder starts_focused=true on_submit=move || give(typed.get_untracked()) />
        <div class="suggestions" role="group" aria-label=words::SUGGESTIONS>
            {redraw(move || all(&mut Place::suggestions(&typed.read()).into_iter().map(suggestion)))}
        </div>
    }
}
