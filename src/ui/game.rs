//! What the screens of both games have in common.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::kit::{
    Button, Glyph, Group, IconButton, IconLink, IntentButton, Link, Live, Span, TopBar, confirm,
    keyed,
};
use super::later::{Later, Part, open_sheet};
use crate::play::{Intent, Label, Mode, Route, Scene};
use crate::record::Origin;
use crate::text::{common, dates, help, place_match, settings};

#[component]
pub fn GameBar(label: Label, #[prop(into)] subtitle: Live) -> impl IntoView {
    let app = use_app();
    let kind = label.mode.kind();
    let date = match label.origin {
        Origin::Daily(day) => {
            view! { <time datetime=day.to_string()>{dates::short(day)}</time> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <TopBar title=common::game(kind)>
            <Group class="subtitle">{date} <Span text=subtitle /></Group>
            <IconLink glyph=Glyph::Help label=help::TITLE href=Route::Help(Some(kind)).address() />
            <IconButton glyph=Glyph::More label=common::MORE on_press=move || open_menu(app) />
        </TopBar>
    }
}

fn open_menu(app: App) {
    if let Some(label) = app.scene.read_untracked().as_ref().and_then(Scene::label) {
        open_sheet(app, common::MORE, Part::Menu(label.clone()));
    }
}

#[component]
pub fn GameMenu(label: Label) -> impl IntoView {
    let app = use_app();
    let start_over = move || {
        let again = move || drop(app.send(&Intent::Again));
        confirm(
            app,
            common::START_OVER.into(),
            common::START_OVER_QUESTION.into(),
            common::START_OVER_YES,
            again.into(),
        );
    };
    let calendar = Route::Calendar(label.mode.kind()).address();
    let another = match label.origin {
        Origin::Free => {
            view! { <IntentButton label=common::NEW_GAME intent=Intent::SetUp(true) /> }.into_any()
        }
        Origin::Daily(_) => view! { <Link label=dates::CALENDAR href=calendar /> }.into_any(),
        Origin::Link => {
            view! { <Button label=common::START_OVER on_press=start_over /> }.into_any()
        }
    };
    view! {
        <IntentButton label=common::coach_switch(label.coach) intent=Intent::Coach(!label.coach) />
        {another}
        <Link label=settings::TITLE href=Route::Settings.address() />
    }
}

/// What is under the board. It is drawn afresh at each stage of the game.
#[component]
pub fn Controls(#[prop(into)] draw: ViewFn) -> impl IntoView {
    let app = use_app();
    let stage = Memo::new(move |_| {
        app.scene
            .read()
            .as_ref()
            .map_or(String::new(), Scene::stage)
    });
    view! { <Group class="controls">{keyed(stage, move || draw.run())}</Group> }
}

/// What follows a finished board: its figures, the ways to share it, and what to play next.
#[component]
pub fn Ending(label: Label, children: Children) -> impl IntoView {
    view! {
        <div class="ending starts-focused" tabindex="-1">
            <Later part=Part::Result(label) />
            <Group class="row">{children()}</Group>
        </div>
    }
}

/// The way on from a game that is over.
#[component]
pub fn PlayAgain(origin: Origin, mode: Mode) -> impl IntoView {
    let app = use_app();
    let label = match (origin, mode) {
        (Origin::Link, _) => common::PLAY_AGAIN,
        (_, Mode::Two | Mode::Computer) => place_match::REMATCH,
        _ => common::PLAY_ANOTHER,
    };
    let again = move || match origin {
        Origin::Daily(_) => app.go(&mode.address()),
        _ => drop(app.send(&Intent::Again)),
    };
    view! { <Button class="button primary" label on_press=again /> }
}
