//! A game of Place Match.

use leptos::prelude::*;

use super::advice::Advice;
use super::board::MatchBoard;
use super::country::{CountryForm, DealButton};
use super::mystery::{MysteryClues, MysteryForm};
use super::panels::{Panel, SoloScore};
use super::pause::{Countdown, keep_time};
use crate::play::place_match::{Intent, Stage};
use crate::play::{MatchScene, Scene};
use crate::record::Origin;
use crate::rules::place_match::{Phase, Player, Turn};
use crate::text::{place_match as words, t};
use crate::ui::game::{Ending, GameBar, History, PlayAgain};
use crate::ui::state::{OpenGame, Pictures};
use crate::ui::world::CountryCards;

#[component]
pub fn MatchScreen() -> impl IntoView {
    let game = expect_context::<OpenGame>();
    // `None`, which draws nothing, only in the moment before another screen takes over.
    let scene = game.scene_of(Scene::as_match)?;

    // A memo wakes its readers only when its value changes, so a move touches only what it changed.
    let matched: Memo<Vec<Turn>> = Memo::new(move |_| scene.read().matched());
    let stage = Memo::new(move |_| scene.read().stage());
    let label = Signal::derive(move || scene.read().label.clone());
    let countries = Memo::new(move |_| scene.read().countries_met());
    let question = Memo::new(move |_| scene.read().mysteries.question.clone().unwrap_or_default());
    let chosen = Signal::derive(move || scene.read().chosen.clone());
    let has_opponent = label.read().mode.has_opponent();
    let turn = move || {
        scene
            .read()
            .to_play()
            .filter(|_| has_opponent)
            .map(|player| player as u8)
    };
    let next_board = Memo::new(move |_| match stage.get() {
        Stage::BeforeBoard(player) => Some(words::deal_for(&label.read(), player)),
        _ => None,
    });
    let deck = scene.read().view.deck;
    if deck.is_some() {
        // Now, so that the first flag is there when it is turned.
        expect_context::<Pictures>().fetch();
    }
    let running_timer = keep_time(scene);

    // The date of a daily board has its place, and the card names its country.
    let subtitle = Signal::derive(move || match label.read().origin {
        Origin::Daily(_) => String::new(),
        _ if deck.is_some() => words::deck(deck),
        _ if stage.get() != Stage::Picking => String::new(),
        _ => words::places(&scene.read().view),
    });
    let history = Memo::new(move |_| {
        let scene = scene.read();
        scene
            .view
            .turns
            .iter()
            .map(|turn| words::history_entry(&scene.label, turn))
            .collect::<Vec<_>>()
    });

    Some(view! {
        <GameBar label subtitle />
        <div class="score" data-turn=turn>
            <Show when=move || has_opponent fallback=move || view! { <SoloScore scene matched /> }>
                <Panel scene player=Player::One />
                <Panel scene player=Player::Two />
            </Show>
        </div>
        <MatchBoard scene is_playable=true />
        {move || {
            view! {
                <CountryCards
                    countries=countries.get()
                    can_lift=!scene.read_untracked().view.is_solved()
                    // A loss shows first where the pairs lay.
                    starts_lifted=scene.read_untracked().is_lost()
                />
            }
        }}
        <Show when=move || stage.get() == Stage::NamingMystery>
            <MysteryClues question />
        </Show>
        <div class="game-controls">
            <Show when=move || stage.get() == Stage::Picking>
                <Countdown scene running_timer />
                <div class="row countdown-buttons">
                    <Advice scene />
                    <Show when=move || scene.read().view.phase == Phase::Pause>
                        <button class="button" on:click=move |_| game.send(Intent::Continue)>
                            {t!(place_match_continue)}
                        </button>
                    </Show>
                </div>
            </Show>
            <Show when=move || stage.get() == Stage::NamingMystery>
                <MysteryForm question />
            </Show>
            <Show when=move || stage.get() == Stage::ChoosingCountry>
                <CountryForm chosen is_between_boards=true>
                    <StopButton scene />
                </CountryForm>
            </Show>
            <ShowLet some=next_board let:words>
                <DealButton words />
                <StopButton scene />
            </ShowLet>
            <Show when=move || stage.get() == Stage::Over>
                <Ending label>
                    <PlayAgain label />
                </Ending>
            </Show>
        </div>
        <History entries=history />
    })
}

#[component]
fn StopButton(scene: Signal<MatchScene>) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    view! {
        <Show when=move || scene.read().may_stop>
            <button class="button" on:click=move |_| game.send(Intent::Stop)>
                {t!(place_match_stop_here)}
            </button>
        </Show>
    }
}
