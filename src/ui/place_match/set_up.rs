//! The screen before a game of Place Match.

use leptos::prelude::*;

use super::country::{CountryForm, DealButton};
use super::decks::DeckChoices;
use super::options::MatchOptions;
use crate::play::{Mode, Opponent, Scene};
use crate::text::{place_match as words, t};
use crate::ui::game::SetUpScreen;
use crate::ui::state::{OpenGame, Saves};

#[component]
pub fn MatchSetUp(mode: Mode, opponent: Opponent) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let saves = expect_context::<Saves>();
    let set_up = game.scene_of(Scene::as_set_up)?;
    let deck = Memo::new(move |_| saves.settings().deck);
    let wanted = Memo::new(move |_| saves.settings().match_size.places());
    let chosen = Signal::derive(move || set_up.read().chosen.clone());
    let typed = RwSignal::new(String::new());

    let starter = move || {
        let first = set_up.read().first;
        let seat = first as u8;
        view! {
            <p class="starter" data-seat=seat data-turn=seat>
                <span class="player-name">
                    {words::starter(mode, &saves.settings().players, first)}
                </span>
            </p>
        }
    };
    Some(view! {
        <SetUpScreen
            mode
            welcome=t!(place_match_welcome)
            typed
            options=move || view! { <MatchOptions opponent /> }
        >
            <DeckChoices />
            <p class="muted">{move || words::aim(deck.get())}</p>
            {mode.has_opponent().then_some(starter)}
            <Show
                when=move || deck.get().is_none()
                fallback=|| view! { <DealButton words=t!(place_match_deal) /> }
            >
                <p>{move || words::request(chosen.read().len(), wanted.get())}</p>
                <CountryForm typed chosen />
            </Show>
        </SetUpScreen>
    })
}
