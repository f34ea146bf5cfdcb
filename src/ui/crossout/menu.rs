//! Classic's five numbered choices. Arrows has the first three, without their numbers.

use std::time::Duration;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::guesser::Guesser;
use crate::platform::keys;
use crate::play::CrossoutScene;
use crate::play::crossout::Intent;
use crate::rules::crossout::{Bound, Choice};
use crate::text::{self, crossout as words, t};
use crate::ui::state::{Announcer, Dialog, OpenGame};
use crate::ui::widgets::Confirm;

/// Carries out a choice, whether it was tapped or typed.
#[derive(Clone, Copy)]
pub struct Menu {
    /// Every choice leads back to its field.
    guesser: Guesser,
    scene: Signal<CrossoutScene>,
    game: OpenGame,
    dialog: Dialog,
}

impl Menu {
    pub fn new(scene: Signal<CrossoutScene>, guesser: Guesser) -> Self {
        Self {
            guesser,
            scene,
            game: expect_context(),
            dialog: expect_context(),
        }
    }

    fn choose(self, choice: Choice) {
        match choice {
            Choice::ShowLower => self.show(Bound::Lower),
            Choice::ShowUpper => self.show(Bound::Upper),
            Choice::Guess => self.guesser.focus(),
            // Its refusal says why a lesson has no other board.
            Choice::Reset if self.scene.read().label.lesson.is_some() => self.tell(Intent::Reset),
            Choice::Reset => {
                let question = words::reset_question(self.scene.read().view.points);
                self.ask_to_leave(
                    [t!(crossout_reset_title), question, t!(crossout_reset_yes)],
                    Intent::Reset,
                );
            }
            Choice::Exit => {
                let question = t!(
                    crossout_exit_question,
                    count = self.scene.read().view.points
                );
                let title = match self.scene.read().label.lesson {
                    Some(_) => t!(crossout_exit_board_title),
                    None => t!(crossout_exit_title),
                };
                self.ask_to_leave([title, question, t!(crossout_exit_yes)], Intent::Exit);
            }
        }
    }

    fn show(self, bound: Bound) {
        // With nothing to agree to, the intent goes straight on, and its refusal says why.
        if self.scene.read().view.bound.is_some() {
            return self.tell(Intent::Show(bound));
        }
        self.ask(
            [
                words::show_title(bound),
                words::show_question(),
                t!(crossout_show_yes),
            ],
            Intent::Show(bound),
        );
    }

    /// Closes the game's menu too, behind which the answer would not be heard.
    fn tell(self, intent: Intent) {
        self.dialog.close();
        self.game.send(intent);
    }

    fn ask_to_leave(self, [title, question, yes]: [String; 3], intent: Intent) {
        let gives_up = self.scene.read().label.has_challenge_at_stake();
        let warning = gives_up.then(|| t!(common_start_over_challenge));
        let question = text::format::sentences([question, warning.unwrap_or_default()]);
        self.ask([title, question, yes], intent);
    }

    fn ask(self, words: [String; 3], intent: Intent) {
        if self.scene.read().view.outcome.is_some() {
            return self.tell(intent);
        }
        self.dialog.open(move || {
            let ([title, question, yes], intent) = (words.clone(), intent.clone());
            let agreed = move || {
                self.game.send(intent.clone());
                // Once the dialog has closed and handed the focus back.
                set_timeout(move || self.guesser.focus(), Duration::ZERO);
            };
            view! { <Confirm title question yes on_yes=agreed /> }
        });
    }
}

#[component]
pub fn MenuButton(
    choice: Choice,
    menu: Menu,
    /// What follows its number, in place of its name.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let announcer = expect_context::<Announcer>();
    let is_numbered = menu.scene.read().rules.has_numbered_menu();
    let on_key = move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.alt_key() || event.meta_key() || event.repeat());
        if let (true, Some(digit)) = (is_numbered && is_plain, keys::digit(&event)) {
            event.prevent_default();
            match Choice::numbered(digit.into()) {
                Some(choice) => menu.choose(choice),
                None => announcer.say(t!(crossout_menu_choices)),
            }
        }
    };
    // Guess is the form's submit button, so the form hears its clicks.
    let is_submit = choice == Choice::Guess;
    view! {
        <button
            type=if is_submit { "submit" } else { "button" }
            class="button"
            on:keydown=on_key
            // A click leaves the focus in the field, or the next digits typed would be choices.
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| if !is_submit { menu.choose(choice) }
        >
            <span>
                {is_numbered.then(|| view! { <kbd class="menu-key">{text::number(choice as u8)}</kbd> " " })}
                {children.map_or_else(|| words::choice(choice).into_any(), |children| children())}
            </span>
        </button>
    }
}

#[component]
pub fn BoundButton(
    bound: Bound,
    shown_bound: Memo<Option<(Bound, u16)>>,
    scene: Signal<CrossoutScene>,
    menu: Menu,
) -> impl IntoView {
    let value = Memo::new(move |_| match (&scene.read().view.revealed, bound) {
        (Some(deal), Bound::Lower) => Some(deal.bounds().low),
        (Some(deal), Bound::Upper) => Some(deal.bounds().high),
        (None, _) => shown_bound
            .get()
            .and_then(|(shown, value)| (shown == bound).then_some(value)),
    });
    let unknown = if scene.read().rules.shows_ranges() {
        "?".into()
    } else {
        text::number(-1)
    };
    let choice = match bound {
        Bound::Lower => Choice::ShowLower,
        Bound::Upper => Choice::ShowUpper,
    };
    // The numbered menu has room for one word.
    let name = match bound {
        _ if scene.read().rules.has_numbered_menu() => words::choice(choice),
        Bound::Lower => t!(crossout_lower_bound),
        Bound::Upper => t!(crossout_upper_bound),
    };
    view! {
        <MenuButton choice menu class:bound=true>
            <span aria-hidden="true">{name}</span>
            <span class="spoken">{move || words::bound_button(bound, value.get())}</span>
            <b aria-hidden="true" class:is-known=move || value.get().is_some()>{move || value.get().map_or(unknown.clone(), text::number)}</b>
        </MenuButton>
    }
}
