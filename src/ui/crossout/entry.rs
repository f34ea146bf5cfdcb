//! The guess field, with the keypad and the coach.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::menu::MenuButton;
use crate::platform::page;
use crate::play::{CrossoutScene, Intent};
use crate::record::Keypad;
use crate::rules::crossout::Choice;
use crate::text::crossout as words;
use crate::ui::app::use_app;
use crate::ui::kit::{Button, Glyph, Group, IconButton, Span, all, when};
use crate::ui::later::{Later, Part};

const DIGITS_IN_A_GUESS: usize = 3;

#[component]
pub fn Entry(scene: Memo<CrossoutScene>, typed: RwSignal<String>) -> impl IntoView {
    let app = use_app();
    let has_keypad = match app.settings.read_untracked().keypad {
        Keypad::OnTouch => page::is_touch_screen(),
        Keypad::Always => true,
        Keypad::Never => false,
    };
    let has_coach = move || scene.read().label.coach;
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match (
            app.send(&Intent::Guess(typed.get_untracked())),
            page::find("#guess"),
        ) {
            // What was refused is kept, and selected so that the next digit replaces it.
            (Some(_), Some(field)) if !has_keypad => {
                field.unchecked_into::<HtmlInputElement>().select()
            }
            (Some(_), _) => {}
            (None, _) => typed.set(String::new()),
        }
    };
    let delete = move || {
        typed.write().pop();
    };
    view! {
        // The coach's chart is drawn above the field, in room that is kept for it from the start.
        {when(has_coach, || view! { <Span class="chart-room" text="" /> }.into_any())}
        <form class="entry" on:submit=submit>
            <Group class="field">
                <input
                    id="guess"
                    class="starts-focused"
                    aria-label=words::YOUR_GUESS
                    placeholder=words::GUESS_PLACEHOLDER
                    autocomplete="off"
                    // Our keypad stands in for the system's, which would cover the board.
                    inputmode=if has_keypad { "none" } else { "numeric" }
                    prop:value=move || typed.get()
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                {when(has_coach, move || view! { <Later part=Part::Coach(scene, typed) /> }.into_any())}
            </Group>
            {has_keypad.then(|| view! { <IconButton class="button square" glyph=Glyph::Delete label=words::DELETE on_press=delete /> })}
            <MenuButton class="button primary" choice=Choice::Guess scene />
        </form>
        {has_keypad.then(|| view! { <Keys typed /> })}
    }
}

#[component]
fn Keys(typed: RwSignal<String>) -> impl IntoView {
    let key = |digit: char| {
        let press = move || {
            let mut typed = typed.write();
            // A fourth digit can only be the start of another guess.
            if typed.len() >= DIGITS_IN_A_GUESS {
                typed.clear();
            }
            typed.push(digit);
        };
        view! { <Button label=String::from(digit) on_press=press /> }.into_any()
    };
    view! {
        <div class="keypad" role="group" aria-label=words::KEYPAD on:mousedown=|event| event.prevent_default()>
            {all(&mut "1234567890".chars().map(key))}
        </div>
    }
}
