//! The bar above a game, and its menu.

use leptos::either::EitherOf4;
use leptos::prelude::*;

use crate::platform::audio;
use crate::play::{Cue, Intent, Label, Route};
use crate::record::Origin;
use crate::text::{self, common, dates, t};
use crate::ui::state::{Dialog, Navigation, OpenGame, Saves};
use crate::ui::widgets::{Confirm, Glyph, Icon, IconButton, IconLink, Sheet, TopBar};

#[component]
pub fn GameBar(
    label: Signal<Label>,
    #[prop(into)] subtitle: Signal<String>,
    /// What this game adds to the menu.
    #[prop(optional, into)]
    extras: ViewFn,
) -> impl IntoView {
    let dialog = expect_context::<Dialog>();
    let Label {
        mode,
        origin,
        is_practice,
        lesson,
        names: [name, _],
        ..
    } = label.get();
    let date = match origin {
        Origin::Daily(day) => {
            Some(view! { <time datetime=day.to_string()>{dates::short(day)}</time> })
        }
        Origin::Free | Origin::Link => None,
    };
    let back = match &lesson {
        Some(step) => step.hand_in.clone(),
        None => expect_context::<Navigation>().back(Route::Home),
    };
    let extras = StoredValue::new(extras);
    let practice = is_practice.then(|| t!(common_practice));
    let mark = (lesson.as_ref().map(text::lesson::step).or(practice))
        .map(|mark| view! { <span class="strong top-bar-mark">{mark}</span> });
    let pupil = (lesson.is_some())
        .then(|| view! { <bdi class="top-bar-mark top-bar-pupil" translate="no">{name}</bdi> });
    let open_menu = move || {
        dialog.open(move || view! { <GameMenu label=label.get() extras=extras.get_value() /> })
    };
    view! {
        <TopBar title=common::game(mode.kind()) back>
            <div class="top-bar-subtitle">{date} {mark} {pupil} <span>{subtitle}</span></div>
            <div class="top-bar-actions">
                <SoundSwitch />
                <IconLink glyph=Glyph::Help label=t!(help_title) href=Route::Help(Some(mode.kind())).address() />
                <IconButton glyph=Glyph::More label=t!(common_more) on_press=open_menu />
            </div>
        </TopBar>
    }
}

#[component]
fn SoundSwitch() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let is_on = Memo::new(move |_| saves.settings().sound);
    let switch = move |_| {
        saves.change_settings(|settings| settings.sound = !settings.sound);
        // A browser allows sound only from a gesture such as this, and the player hears that it works.
        if is_on.get() {
            audio::play(Cue::Turn);
        }
    };
    view! {
        <button
            class="icon-button"
            aria-label=t!(common_sound)
            title=t!(common_sound)
            aria-pressed=move || is_on.get().to_string()
            on:click=switch
        >
            <Show when=move || is_on.get() fallback=|| view! { <Icon glyph=Glyph::Silence /> }>
                <Icon glyph=Glyph::Sound />
            </Show>
        </button>
    }
}

#[component]
fn GameMenu(label: Label, extras: ViewFn) -> impl IntoView {
    let (game, dialog) = (expect_context::<OpenGame>(), expect_context::<Dialog>());
    let choose = move |intent: Intent| {
        dialog.close();
        game.send(intent);
    };
    let gives_up = label.has_challenge_at_stake() && label.steps > 0;
    let title = move || match label.boards {
        1 => t!(common_start_over),
        _ => t!(common_start_all_over),
    };
    let start_over = move || {
        let warning = gives_up.then(|| t!(common_start_over_challenge));
        view! {
            <Confirm
                title=title()
                question=text::format::sentences([t!(common_start_over_question), warning.unwrap_or_default()])
                yes=t!(common_start_over_yes)
                on_yes=move || game.send(Intent::StartOver)
            />
        }
    };
    let has_coach_switch = !label.is_class && label.lesson.is_none();
    let another = match label.origin {
        _ if let Some(step) = label.lesson => EitherOf4::D(view! {
            <a class="button" href=step.hand_in>{t!(lesson_hand_in)}</a>
        }),
        Origin::Free => EitherOf4::A(view! {
            <button class="button" on:click=move |_| choose(Intent::SetUp)>{t!(common_new_game)}</button>
        }),
        Origin::Daily(_) => EitherOf4::B(view! {
            <a class="button" href=Route::Calendar(label.mode.kind()).address()>{t!(dates_calendar)}</a>
        }),
        Origin::Link => EitherOf4::C(view! {
            <button class="button" on:click=move |_| dialog.open(start_over)>{title()}</button>
        }),
    };
    view! {
        <Sheet title=t!(common_more)>
            <Show when=move || has_coach_switch>
                <button class="button" on:click=move |_| choose(Intent::Coach(!label.coach))>
                    {common::coach_switch(label.coach)}
                </button>
            </Show>
            {extras.run()}
            {another}
            <a class="button" href=Route::Settings.address()>{t!(settings_title)}</a>
        </Sheet>
    }
}
