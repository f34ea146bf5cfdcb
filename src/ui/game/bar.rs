//! The bar above a game.

use leptos::prelude::*;

use crate::platform::audio;
use crate::play::{Cue, Label, Route};
use crate::record::Origin;
use crate::text::{self, common, dates, t};
use crate::ui::state::{Dialog, Navigation, Popup, Saves};
use crate::ui::widgets::{Glyph, Icon, IconButton, IconLink, TopBar};

#[component]
pub fn GameBar(label: Signal<Label>, #[prop(into)] subtitle: Signal<String>) -> impl IntoView {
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
    let practice = is_practice.then(|| t!(common_practice));
    let mark = (lesson.as_ref().map(text::lesson::step).or(practice))
        .map(|mark| view! { <span class="strong game-bar-mark">{mark}</span> });
    let pupil = lesson.is_some().then(|| {
        view! {
            <bdi class="game-bar-mark game-bar-pupil" translate="no">
                {name}
            </bdi>
        }
    });
    view! {
        <TopBar title=common::game(mode.kind()) back>
            <div class="top-bar-subtitle">{date} {mark} {pupil} <span>{subtitle}</span></div>
            <div class="game-bar-actions">
                <SoundSwitch />
                <IconLink
                    glyph=Glyph::Help
                    label=t!(help_title)
                    href=Route::Help(Some(mode.kind())).address()
                />
                <IconButton
                    glyph=Glyph::More
                    label=t!(common_more)
                    on_press=move || dialog.open(Popup::GameMenu)
                />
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
