//! The frame of the screen before a game. Each game fills in its question and its options.

use leptos::prelude::*;

use super::class_link::ClassLink;
use crate::play::{Event, Intent, Mode, Route};
use crate::text::{common, t};
use crate::ui::state::{Dialog, OpenGame, Saves};
use crate::ui::widgets::{Confirm, Glyph, IconLink, Switch, TopBar};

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
    let (game, dialog) = (expect_context::<OpenGame>(), expect_context::<Dialog>());
    let can_return =
        move || game.with_scene(|scene| Some(scene?.as_set_up()?.can_return)) == Some(true);
    let ask = move |events: &Vec<Event>, _: Option<&_>, _| {
        if let Some(Event::AskedToReplace(asked)) = events.last().cloned() {
            let replace = move || game.send(Intent::Replace(asked.clone().into()));
            dialog.open(move || view! { <ConfirmReplace on_yes=replace.clone() /> });
        }
    };
    Effect::watch(move || game.events(), ask, false);
    let make_link = move |_| dialog.open(move || view! { <ClassLink mode typed=typed.get() /> });
    view! {
        <TopBar title=common::game(mode.kind())>
            <div class="top-bar-subtitle">{common::mode_as_subtitle(mode)}</div>
            <IconLink glyph=Glyph::Help label=t!(help_title) href=Route::Help(Some(mode.kind())).address() />
        </TopBar>
        <div class="stack">
            <h2 class="headline">{welcome}</h2>
            {intro.map(|intro| view! { <p class="muted">{intro}</p> })}
            {children()}
            <Show when=can_return>
                <button class="button" on:click=move |_| game.send(Intent::BackToGame)>{t!(common_back_to_game)}</button>
            </Show>
        </div>
        <div class="panel set-up-options">
            <h2>{t!(settings_options)}</h2>
            {options.run()}
            <CoachSwitch />
            <button class="button" on:click=make_link>{t!(share_class_link)}</button>
        </div>
    }
}

/// Asks before another game takes the place of the one under way.
#[component]
pub fn ConfirmReplace(#[prop(into)] on_yes: Callback<()>) -> impl IntoView {
    view! { <Confirm title=t!(common_replace_title) question=t!(common_replace_question) yes=t!(common_replace_yes) on_yes /> }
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
