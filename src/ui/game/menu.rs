//! The menu behind a game's ⋯.

use leptos::prelude::*;

use crate::play::{Intent, Label, Route};
use crate::record::Origin;
use crate::text::{common, question, t};
use crate::ui::state::OpenGame;
use crate::ui::widgets::Sheet;

/// The children are what one game adds to it.
#[component]
pub fn GameMenu(children: Children) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    let label = game.label()?;
    let has_coach_switch = !label.is_class && label.lesson.is_none();
    let is_coached = label.coach;
    Some(view! {
        <Sheet title=t!(common_more)>
            <Show when=move || has_coach_switch>
                <button class="button" on:click=move |_| game.send(Intent::Coach(!is_coached))>
                    {common::coach_switch(is_coached)}
                </button>
            </Show>
            {children()}
            <WayOut label />
            <a class="button" href=Route::Settings.address()>
                {t!(settings_title)}
            </a>
        </Sheet>
    })
}

/// Leads to another game, or to handing this one in.
#[component]
fn WayOut(label: Label) -> impl IntoView {
    let game = expect_context::<OpenGame>();
    if let Some(step) = label.lesson {
        return view! {
            <a class="button" href=step.hand_in>
                {t!(lesson_hand_in)}
            </a>
        }
        .into_any();
    }
    match label.origin {
        Origin::Free => view! {
            <button class="button" on:click=move |_| game.send(Intent::SetUp)>
                {t!(common_new_game)}
            </button>
        }
        .into_any(),
        Origin::Daily(_) => view! {
            <a class="button" href=Route::Calendar(label.mode.kind()).address()>
                {t!(dates_calendar)}
            </a>
        }
        .into_any(),
        Origin::Link => view! {
            <button class="button" on:click=move |_| game.send(Intent::StartOver)>
                {question::start_over_title(&label)}
            </button>
        }
        .into_any(),
    }
}
