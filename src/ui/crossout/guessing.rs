//! What is under a board that is in play.

use leptos::prelude::*;

use super::coach::Coach;
use super::entry::Entry;
use super::guesser::Guesser;
use super::halving::Halving;
use super::menu::{Menu, MenuButton};
use super::tried::TriedStrip;
use crate::play::CrossoutScene;
use crate::play::crossout::aim;
use crate::rules::crossout::Choice;
use crate::text::{crossout as words, t};
use crate::ui::state::Saves;
use crate::ui::widgets::{Glyph, IconButton};

#[component]
pub fn Guessing(scene: Signal<CrossoutScene>, guesser: Guesser, menu: Menu) -> impl IntoView {
    let rules = scene.read().rules;
    let last_cell =
        Memo::new(move |_| aim::last_cell(&scene.read().view).filter(|_| scene.read().can_aim()));
    view! {
        <div class="guessing">
            <Show when=move || !rules.shows_ranges()>
                <TriedStrip scene guesser />
            </Show>
            <Show when=move || rules.is_run()>
                {scene.read_untracked().label.lesson.is_none().then(|| view! { <MenuButton choice=Choice::Reset menu /> })}
                <MenuButton choice=Choice::Exit menu />
            </Show>
            <Show when=move || last_cell.get().is_some() fallback=move || view! { <Prompt scene /> }>
                <Halving last_cell guesser />
            </Show>
        </div>
        <Show when=move || scene.read().label.coach>
            <Coach scene guesser />
        </Show>
        <Entry scene guesser menu />
    }
}

#[component]
fn Prompt(scene: Signal<CrossoutScene>) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let dismiss = move || saves.change_settings(|settings| settings.prompts = false);
    view! {
        <Show when=move || scene.read().prompt.is_some()>
            <div class="guessing-prompt">
                <p>{move || scene.read().prompt.map(words::prompt)}</p>
                <IconButton glyph=Glyph::Close label=t!(crossout_dismiss_prompts) on_press=dismiss />
            </div>
        </Show>
    }
}
