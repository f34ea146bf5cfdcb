//! Classic's five numbered choices. Arrows has the first three, without their numbers.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::platform::page;
use crate::play::{CrossoutScene, Intent};
use crate::rules::crossout::{Bound, Choice, Clues};
use crate::text::crossout as words;
use crate::ui::app::{App, use_app};
use crate::ui::kit::{Live, Span, confirm};

#[component]
pub fn MenuButton(
    choice: Choice,
    scene: Memo<CrossoutScene>,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let app = use_app();
    let is_numbered = scene.read_untracked().view.clues == Clues::None;
    let number = if is_numbered {
        format!("{} ", choice as u8)
    } else {
        String::new()
    };
    let on_key = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.alt_key() || event.meta_key() || event.repeat());
        if let (true, &[digit @ b'0'..=b'9']) = (is_numbered && is_plain, event.key().as_bytes()) {
            event.prevent_default();
            match Choice::numbered((digit - b'0').into()) {
                Some(choice) => choose(app, choice, scene),
                None => app.say(words::MENU_CHOICES),
            }
        }
    };
    // Guess is the form's submit button, so the form hears its clicks.
    let is_submit = choice == Choice::Guess;
    view! {
        <button
            type=if is_submit { "submit" } else { "button" }
            class=class
            on:keydown=on_key
            // A click leaves the focus in the field, or the next digits typed would be choices.
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| if !is_submit { choose(app, choice, scene) }
        >
            <Span text=number + words::choice(choice) />
            {children.map_or(().into_any(), |children| children())}
        </button>
    }
}

#[component]
pub fn BoundButton(bound: Bound, scene: Memo<CrossoutScene>) -> impl IntoView {
    let (choice, unknown) = (
        choice_of(bound),
        if scene.read_untracked().view.clues == Clues::None {
            "−1"
        } else {
            "?"
        },
    );
    let value = Memo::new(move |_| {
        let view = &scene.read().view;
        let value = match (&view.revealed, view.bound, bound) {
            (Some(deal), _, Bound::Lower) => Some(deal.bounds().low),
            (Some(deal), _, Bound::Upper) => Some(deal.bounds().high),
            (None, shown, _) => shown
                .filter(|(shown, _)| *shown == bound)
                .map(|(_, value)| value),
        };
        value.map_or(String::new(), |value| value.to_string())
    });
    let printed = Live::from(move || {
        if value.read().is_empty() {
            unknown.into()
        } else {
            value.get()
        }
    });
    view! {
        <MenuButton class="button bound" choice scene>
            <Span class="spoken" text=move || words::bound_state(&value.read()) />
            <b aria-hidden="true">{printed.into_node()}</b>
        </MenuButton>
    }
}

fn choice_of(bound: Bound) -> Choice {
    match bound {
        Bound::Lower => Choice::ShowLower,
        Bound::Upper => Choice::ShowUpper,
    }
}

fn choose(app: App, choice: Choice, scene: Memo<CrossoutScene>) {
    let view = scene.read_untracked().view.clone();
    let ask = |title: String, question: String, yes, intent: Intent| {
        // With nothing to agree to, the intent goes straight on, and its refusal says why.
        let shows_second_bound = intent != Intent::Reset && view.bound.is_some();
        if view.outcome.is_some() || shows_second_bound {
            return drop(app.send(&intent));
        }
        let agreed = move || {
            app.send(&intent);
            // Once the dialog has closed and handed the focus back.
            set_timeout(focus_field, Duration::ZERO);
        };
        confirm(app, title, question, yes, agreed.into());
    };
    let show = |bound| {
        ask(
            words::show_title(bound),
            words::show_question(),
            words::SHOW_YES,
            Intent::Show(bound),
        )
    };
    match choice {
        Choice::ShowLower => show(Bound::Lower),
        Choice::ShowUpper => show(Bound::Upper),
        Choice::Guess => focus_field(),
        Choice::Reset => {
            ask(
                words::RESET_TITLE.into(),
                words::reset_question(view.points).into(),
                words::RESET_YES,
                Intent::Reset,
            );
        }
        Choice::Exit => drop(app.send(&Intent::Stop)),
    }
}

fn focus_field() {
    page::focus("#guess");
}
