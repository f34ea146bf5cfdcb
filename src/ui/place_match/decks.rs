//! Choosing what is on the cards, by pictures.

use leptos::prelude::*;

use super::card::FaceView;
use crate::rules::place_match::{Deck, Face};
use crate::rules::{Country, Letter};
use crate::text::{place_match as words, t};
use crate::ui::state::Saves;

#[component]
pub fn DeckChoices() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let choice = move |deck: Option<Deck>| {
        let card = |face| {
            view! {
                <span class="deck-card">
                    <FaceView face />
                </span>
            }
        };
        view! {
            <label>
                <input
                    type="radio"
                    name="deck"
                    aria-label=words::deck(deck)
                    prop:checked=move || saves.settings().deck == deck
                    on:change=move |_| saves.change_settings(|settings| settings.deck = deck)
                />
                <span class="choices-label deck">
                    <span class="deck-pair" aria-hidden="true">
                        {sample(deck).map(|pair| pair.map(card))}
                    </span>
                    {words::deck(deck)}
                </span>
            </label>
        }
    };
    view! {
        <fieldset class="choices decks" aria-label=t!(deck_legend)>
            {[None].into_iter().chain(Deck::all().map(Some)).map(choice).collect_view()}
        </fieldset>
    }
}

/// A pair of each kind, with names that are short enough for a small picture.
fn sample(deck: Option<Deck>) -> Option<[Face; 2]> {
    let (brazil, peru) = (Country::from_code("BR")?, Country::from_code("PE")?);
    Some(match deck {
        None => [Face::Letter(Letter::new('A')?); 2],
        Some(deck @ Deck::Flags) => deck.faces(brazil),
        Some(deck) => deck.faces(peru),
    })
}
