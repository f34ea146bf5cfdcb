//! The guess field, and the buttons around it for tapping or for typing.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;
use web_sys::InputEvent;

use super::digits::gather_digits;
use super::guesser::Guesser;
use super::menu::MenuButton;
use crate::platform::page;
use crate::play::CrossoutScene;
use crate::play::crossout::aim::Direction;
use crate::record::{Guessing, Keypad};
use crate::rules::crossout::Choice;
use crate::text::{self, crossout as words, t};
use crate::ui::state::{Announcer, Claim, Focus, Saves};
use crate::ui::widgets::{Glyph, IconButton};

#[component]
pub fn Entry(scene: Signal<CrossoutScene>, guesser: Guesser) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let announcer = expect_context::<Announcer>();
    let is_numbered = scene.read().rules.has_numbered_menu();
    let can_tap = scene.read().can_aim();
    // In a lesson the choice is the pupil's for one board, and leaves the settings alone.
    let in_lesson = RwSignal::new(scene.read().label.guessing);
    let guessing = move || in_lesson.get().unwrap_or_else(|| saves.settings().guessing);
    let wants_keypad = move || match saves.settings().keypad {
        Keypad::OnTouch => page::is_touch_screen(),
        Keypad::Always => true,
        Keypad::Never => false,
    };
    // With a keyboard and no keypad, tapping and typing need no choosing between.
    let has_choice = move || can_tap && (wants_keypad() || page::is_touch_screen());
    let is_tapping =
        Memo::new(move |_| can_tap && (!has_choice() || guessing() == Guessing::Tapping));
    let has_keypad = move || wants_keypad() && !is_tapping.get();
    let choose = move |guessing| {
        match in_lesson.get() {
            Some(_) => in_lesson.set(Some(guessing)),
            None => saves.change_settings(|settings| settings.guessing = guessing),
        }
        guesser.focus();
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        // With no keys in sight, it is no help to be asked to type.
        if has_choice() && is_tapping.get() && guesser.typed.read().is_empty() {
            announcer.say(t!(crossout_refused_unaimed));
        } else {
            guesser.enter();
        }
        guesser.focus();
    };
    // The button shows the number that a tap has aimed at, and keeps its name.
    let aimed = move || guesser.guess().filter(|_| is_tapping.get());
    let plain_name = move || aimed().map(|_| words::choice(Choice::Guess));
    view! {
        <form class="entry" class:is-tapping=is_tapping on:submit=submit>
            <Show when=move || is_tapping.get()>
                <Nudge guesser direction=Direction::Down />
            </Show>
            // Our own buttons stand in for the system's keyboard, which would cover the board.
            <Field
                scene
                guesser
                is_tapping
                has_own_keys=Signal::derive(move || is_tapping.get() || has_keypad())
            />
            <Show when=move || is_tapping.get()>
                <Nudge guesser direction=Direction::Up />
            </Show>
            <Show when=has_keypad>
                <IconButton
                    class="button square"
                    glyph=Glyph::Delete
                    label=t!(crossout_delete)
                    attr:data-key
                    attr:data-repeats
                    on_press=move || guesser.delete()
                />
            </Show>
            <div class="entry-actions">
                <Show when=move || has_choice() && is_tapping.get()>
                    <button
                        type="button"
                        class="button entry-type"
                        title=t!(crossout_type)
                        on:click=move |_| choose(Guessing::Typing)
                    >
                        <span aria-hidden="true">{text::number(123)}</span>
                        <span class="spoken">{t!(crossout_type)}</span>
                    </button>
                </Show>
                <Show when=move || has_choice() && !is_tapping.get()>
                    <IconButton
                        class="button square"
                        glyph=Glyph::Grid
                        label=t!(crossout_tap)
                        on_press=move || choose(Guessing::Tapping)
                    />
                </Show>
                <MenuButton
                    choice=Choice::Guess
                    is_numbered
                    class:primary=true
                    attr:data-key
                    attr:aria-label=plain_name
                >
                    {move || {
                        aimed()
                            .map_or_else(
                                || words::choice(Choice::Guess),
                                |guess| t!(crossout_guess_number, number = guess),
                            )
                    }}
                </MenuButton>
            </div>
        </form>
        <Show when=has_keypad>
            <Keys guesser />
        </Show>
    }
}

#[component]
fn Field(
    scene: Signal<CrossoutScene>,
    guesser: Guesser,
    is_tapping: Memo<bool>,
    has_own_keys: Signal<bool>,
) -> impl IntoView {
    expect_context::<Focus>().claim(guesser.field, Claim::Control);
    gather_digits(guesser);
    let step = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            _ if !scene.read().can_aim() => return,
            "ArrowUp" => Direction::Up,
            "ArrowDown" => Direction::Down,
            _ => return,
        };
        event.prevent_default();
        guesser.step(direction);
    };
    let replace = move |event: InputEvent| {
        if guesser.take_replaceable() && event.data().is_some() {
            event_target::<web_sys::HtmlInputElement>(&event).select();
        }
    };
    let caption = move || words::place_in_range(&scene.read().view, guesser.guess()?);
    view! {
        <div class="entry-field">
            <input
                node_ref=guesser.field
                id="guess"
                aria-label=t!(crossout_your_guess)
                placeholder=move || {
                    if is_tapping.get() {
                        t!(crossout_tap_placeholder)
                    } else {
                        t!(crossout_guess_placeholder)
                    }
                }
                autocomplete="off"
                inputmode=move || if has_own_keys.get() { "none" } else { "numeric" }
                bind:value=guesser.typed
                on:keydown=step
                on:beforeinput=replace
                on:input=move |_| guesser.withdraw_aim()
            />
            <span class="entry-caption">{move || caption().filter(|_| is_tapping.get())}</span>
        </div>
    }
}

#[component]
fn Nudge(guesser: Guesser, direction: Direction) -> impl IntoView {
    let (glyph, label) = match direction {
        Direction::Down => (Glyph::Minus, t!(crossout_one_less)),
        Direction::Up => (Glyph::Plus, t!(crossout_one_more)),
    };
    view! {
        <IconButton
            class="button square"
            glyph
            label
            attr:data-repeats
            on_press=move || guesser.nudge(direction)
        />
    }
}

#[component]
fn Keys(guesser: Guesser) -> impl IntoView {
    let key = move |digit: u8| {
        view! {
            <button
                class="button"
                data-key
                data-repeats
                data-begins-guess=matches!(digit, 1 | 2)
                on:click=move |_| guesser.press(digit)
            >
                {text::number(digit)}
            </button>
        }
    };
    view! {
        <div
            class="keypad"
            role="group"
            aria-label=t!(crossout_keypad)
            on:mousedown=|event| event.prevent_default()
        >
            {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key)}
        </div>
    }
}
