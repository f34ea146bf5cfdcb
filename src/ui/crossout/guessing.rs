//! What is under a board that is in play.

use leptos::prelude::*;

use super::coach::Coach;
use super::entry::Entry;
use super::guesser::Guesser;
use super::halving::Halving;
use super::menu::MenuButton;
use super::tried::{TriedNumbers, TriedStrip};
use crate::play::CrossoutScene;
use crate::play::crossout::aim;
use crate::rules::crossout::Choice;
use crate::text::{crossout as words, t};
use crate::ui::state::Saves;
use crate::ui::widgets::{Glyph, IconButton};

#[component]
pub fn Guessing(scene: Signal<CrossoutScene>, guesser: Guesser) -> impl IntoView {
    let rules = scene.read().rules;
    let last_cell =
        Memo::new(move |_| aim::last_cell(&scene.read().view).filter(|_| scene.read().can_aim()));
    view! {
        <Show
            when=move || rules.shows_ranges()
            fallback=move || view! { <TriedStrip scene guesser /> }
        >
            <div class="guessing">
                <Show
                    when=move || last_cell.get().is_some()
                    fallback=move || view! { <Prompt scene /> }
                >
                    <Halving last_cell guesser />
                </Show>
            </div>
        </Show>
        <Show when=move || scene.read().label.coach>
            <Coach scene guesser />
        </Show>
        <Entry scene guesser />
        <Show when=move || rules.is_run()>
            <LastChoices scene />
        </Show>
    }
}

/// Classic's 4 and 5, which come after its 3.
#[component]
fn LastChoices(scene: Signal<CrossoutScene>) -> impl IntoView {
    view! {
        <div class="last-choices">
            <TriedNumbers scene />
            // A lesson has no other board.
            <Show when=move || scene.read().label.lesson.is_none()>
                <MenuButton choice=Choice::Reset is_numbered=true>
                    {words::choice(Choice::Reset)}
                </MenuButton>
            </Show>
            <MenuButton choice=Choice::Exit is_numbered=true>
                {words::choice(Choice::Exit)}
            </MenuButton>
        </div>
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
                <IconButton
                    glyph=Glyph::Close
                    label=t!(crossout_dismiss_prompts)
                    on_press=dismiss
                />
            </div>
        </Show>
    }
}
