//! The screen before a game: its one question, and its options.

use leptos::prelude::*;

use super::app::use_app;
use super::kit::{
    Button, Glyph, Group, Heading, IconLink, IntentButton, Paragraph, TextForm, TopBar, redraw,
    when,
};
use super::later::{Later, Part, open_sheet};
use super::place_match::CountryForm;
use crate::play::{Intent, Mode, Note, Route, Scene};
use crate::rules::NameError;
use crate::text::{common, crossout, help, place_match, settings, share};

#[component]
pub fn SetUpScreen(mode: Mode) -> impl IntoView {
    let app = use_app();
    let kind = mode.kind();
    let country = RwSignal::new(String::new());
    let (welcome, intro) = match mode {
        Mode::Classic => (crossout::WELCOME, crossout::CLASSIC_INTRO),
        Mode::Arrows => (crossout::WELCOME, crossout::ARROWS_INTRO),
        _ => (place_match::WELCOME, place_match::INTRO),
    };
    let request = move || match &*app.scene.read() {
        Some(Scene::SetUp(set_up)) => {
            place_match::request(set_up.chosen.len(), app.settings.read().match_size.places())
        }
        _ => String::new(),
    };
    let question = match mode {
        Mode::Classic => view! { <NameForm /> }.into_any(),
        Mode::Arrows => view! {
            <IntentButton class="button primary starts-focused" label=crossout::START intent=Intent::Start(String::new()) />
        }
        .into_any(),
        _ => view! {
            <Paragraph text=request />
            <CountryForm typed=country />
        }
        .into_any(),
    };
    let can_return =
        move || matches!(&*app.scene.read(), Some(Scene::SetUp(set_up)) if set_up.can_return);
    let way_back = || {
        view! { <IntentButton label=common::BACK_TO_GAME intent=Intent::SetUp(false) /> }.into_any()
    };
    view! {
        <TopBar title=common::game(kind)>
            <Group class="subtitle">{common::mode_as_subtitle(mode)}</Group>
            <IconLink glyph=Glyph::Help label=help::TITLE href=Route::Help(Some(kind)).address() />
        </TopBar>
        <Group class="question">
            <Heading class="headline" text=welcome />
            <Paragraph class="muted" text=intro />
            {question}
            {when(can_return, way_back)}
        </Group>
        <Group class="options panel">
            <Heading text=settings::OPTIONS />
            <Later part=Part::Options(mode) />
            <Button label=share::CLASS_LINK on_press=move || open_sheet(app, share::CLASS_TITLE, Part::ClassLink(country.get_untracked())) />
        </Group>
    }
}

#[component]
fn NameForm() -> impl IntoView {
    let app = use_app();
    let start = move |typed: String| match app.send(&Intent::Start(typed)) {
        Some(Note::Name(error)) => Some(error),
        _ => None,
    };
    name_form(crossout::START, true, Box::new(start))
}

/// Asks for a name, and offers its plain spelling if `submit` refuses it.
pub fn name_form(
    button: &'static str,
    starts_focused: bool,
    submit: Box<dyn Fn(String) -> Option<NameError> + Send + Sync>,
) -> AnyView {
    let remembered = use_app().settings.read_untracked().name.clone();
    let value = RwSignal::new(remembered.map_or(String::new(), |name| name.as_str().into()));
    let plain = RwSignal::new(String::new());
    let submit = std::sync::Arc::new(move || {
        plain.set(match submit(value.get_untracked()) {
            Some(NameError::Character {
                plain: Some(name), ..
            }) => name.as_str().into(),
            _ => String::new(),
        });
    });
    let resubmit = submit.clone();
    let offer = move || {
        let (spelling, resubmit) = (plain.get(), resubmit.clone());
        if spelling.is_empty() {
            return ().into_any();
        }
        let label = crossout::use_spelling(&spelling);
        let accept = move || {
            value.set(spelling.clone());
            resubmit();
        };
        view! { <Button label on_press=accept /> }.into_any()
    };
    view! {
        <TextForm label=crossout::YOUR_NAME value button starts_focused on_submit=move || submit() />
        {redraw(offer)}
    }
    .into_any()
}
