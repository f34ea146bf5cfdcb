//! The frame of the screen before a game. Each game fills in its question and its options.

use leptos::prelude::*;

use crate::play::{Intent, Mode, Route};
use crate::text::{common, t};
use crate::ui::state::{Dialog, OpenGame, Popup, Saves};
use crate::ui::widgets::{Glyph, IconLink, Switch, TopBar};

#[component]
pub fn SetUpScreen(
    mode: Mode,
    welcome: String,
    #[prop(optional)] intro: Option<String>,
    /// What is in the question's field, which a class link takes in.
    #[prop(optional, into)]
    typed: Signal<String>,
    #[prop(into)] options: ViewFn,
    /// The question.
    children: Children,
) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let dialog = expect_context::<Dialog>();
    let can_return =
        move || game.with_scene(|scene| Some(scene?.as_set_up()?.can_return)) == Some(true);
    let make_link = move |_| {
        dialog.open(Popup::ClassLink {
            mode,
            typed: typed.get(),
        })
    };
    view! {
        <TopBar title=common::game(mode.kind())>
            <div class="top-bar-subtitle">{common::mode_as_subtitle(mode)}</div>
            <IconLink
                glyph=Glyph::Help
                label=t!(help_title)
                href=Route::Help(Some(mode.kind())).address()
            />
        </TopBar>
        <div class="stack">
            <h2 class="headline">{welcome}</h2>
            {intro.map(|intro| view! { <p class="muted">{intro}</p> })}
            {children()}
            <Show when=can_return>
                <button class="button" on:click=move |_| game.send(Intent::BackToGame)>
                    {t!(common_back_to_game)}
                </button>
            </Show>
        </div>
        <div class="panel set-up-options">
            <h2>{t!(settings_options)}</h2>
            {options.run()}
            <CoachSwitch />
            <button class="button" on:click=make_link>
                {t!(share_class_link)}
            </button>
        </div>
    }
}

#[component]
pub fn CoachSwitch() -> impl IntoView {
    let saves = expect_context::<Saves>();
    view! {
        <Switch
            label=t!(settings_coach)
            is_on=Signal::derive(move || saves.settings().coach)
            on_switch=move |on| saves.change_settings(|settings| settings.coach = on)
        />
    }
}
