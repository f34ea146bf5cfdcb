use leptos::html::Input;
use leptos::prelude::*;

use crate::platform::{focus, page};
use crate::play::crossout::aim::{self, Direction, Tap};
use crate::play::crossout::{self, Intent};
use crate::play::{CrossoutScene, Event};
use crate::rules::crossout::{Choice, parse_digit, parse_guess};
use crate::text::{Speech, crossout as words, t};
use crate::ui::state::{Announcer, OpenGame};

const DIGITS_IN_A_GUESS: usize = 3;

/// The guess being made, which the field, the keypad and the cells all change.
#[derive(Clone, Copy)]
pub struct Guesser {
    pub typed: RwSignal<String>,
    pub field: NodeRef<Input>,
    /// Whether the next digit begins a new guess, as it does after a refusal or a suggestion.
    is_replaceable: StoredValue<bool>,
    /// The cell whose tap put the guess there.
    aimed_at: RwSignal<Option<usize>>,
    scene: Signal<CrossoutScene>,
    game: OpenGame,
    announcer: Announcer,
}

impl Guesser {
    pub fn new(scene: Signal<CrossoutScene>) -> Self {
        Self {
            typed: RwSignal::default(),
            field: NodeRef::new(),
            is_replaceable: StoredValue::new(false),
            aimed_at: RwSignal::new(None),
            scene,
            game: expect_context(),
            announcer: expect_context(),
        }
    }

    pub fn guess(self) -> Option<u16> {
        parse_guess(&self.typed.read()).ok()
    }

    /// Takes what is in the field: a guess or, in Classic, the number of a choice.
    pub fn enter(self) {
        let digit = parse_digit(&self.typed.read());
        match digit.filter(|_| self.scene.read().rules.has_numbered_menu()) {
            Some(digit) => {
                self.typed.set(String::new());
                self.choose(digit);
            }
            None => self.play(),
        }
    }

    /// Makes the choice with this number from Classic's menu.
    pub fn choose(self, number: u8) {
        let Some(choice) = Choice::numbered(number.into()) else {
            return self.announcer.say(t!(crossout_menu_choices));
        };
        if let Some(intent) = Intent::of(choice) {
            self.game.send(intent);
        } else {
            self.announcer.say(t!(crossout_guess_now));
            self.focus();
        }
    }

    /// Plays the guess in the field. What is refused stays there.
    pub fn play(self) {
        let is_played = self.game.try_send(Intent::Guess(self.typed.get())).is_ok();
        if is_played {
            self.typed.set(String::new());
        }
        self.is_replaceable.set_value(!is_played);
        self.aimed_at.set(None);
    }

    pub fn take_hint(self) {
        if let Ok([.., Event::Crossout(crossout::Event::Hinted(hint))]) =
            self.game.try_send(Intent::Hint).as_deref()
        {
            self.suggest(hint.number);
            self.focus_for_keyboard();
        }
    }

    pub fn suggest(self, number: u16) {
        self.typed.set(number.to_string());
        self.is_replaceable.set_value(true);
    }

    /// Whether a digit should now replace what is there. It is true only once.
    pub fn take_replaceable(self) -> bool {
        std::mem::take(&mut *self.is_replaceable.write_value())
    }

    /// What was said of a tapped cell names a number that typing changes.
    pub fn withdraw_aim(self) {
        if self.aimed_at.get().is_some() {
            self.announcer.hush();
        }
    }

    /// Whether the next digit would go on with a guess.
    pub fn is_half_typed(self) -> bool {
        !self.typed.read().is_empty() && !self.is_replaceable.get_value()
    }

    /// Begins a new guess with these digits.
    pub fn begin(self, digits: [u8; 2]) {
        self.is_replaceable.set_value(true);
        for digit in digits {
            self.press(digit);
        }
    }

    pub fn press(self, digit: u8) {
        self.withdraw_aim();
        let mut typed = self.typed.write();
        // A fourth digit can only be the start of another guess.
        if self.take_replaceable() || typed.chars().count() >= DIGITS_IN_A_GUESS {
            typed.clear();
        }
        typed.push(char::from(b'0' + digit));
    }

    /// Types a digit as a keyboard would: at the caret, and over any selection.
    pub fn type_at_caret(self, digit: u8) {
        let Some(field) = self.field.get() else {
            return;
        };
        if self.take_replaceable() {
            field.select();
        }
        let caret = field.selection_start().ok().flatten().unwrap_or(0) + 1;
        _ = field.set_range_text(&digit.to_string());
        _ = field.set_selection_range(caret, caret);
        self.typed.set(field.value());
        self.withdraw_aim();
    }

    pub fn delete(self) {
        self.withdraw_aim();
        self.is_replaceable.set_value(false);
        self.typed.write().pop();
    }

    /// The cells whose rows and columns the guess would clear, if it hit them.
    pub fn chosen(self) -> Vec<usize> {
        let scene = self.scene.read();
        match self.guess().filter(|_| scene.rules.shows_ranges()) {
            Some(guess) => aim::chosen(&scene.view, guess, self.aimed_at.get()),
            None => Vec::new(),
        }
    }

    /// What a tap on a cell would do now.
    pub fn tap_on(self, at: usize) -> Option<Tap> {
        let aimed = self.guess().filter(|_| self.aimed_at.get() == Some(at));
        aim::tap(&self.scene.read().view, at, aimed)
    }

    pub fn tap(self, at: usize) {
        self.focus_for_keyboard();
        match self.tap_on(at) {
            Some(Tap::Aim(number)) => {
                self.suggest(number);
                self.aimed_at.set(Some(at));
                self.say_with_lines(number, words::aimed(&self.scene.read().view, number));
            }
            Some(Tap::Play(number)) => {
                self.suggest(number);
                self.play();
            }
            None => {}
        }
    }

    pub fn nudge(self, direction: Direction) {
        self.focus_for_keyboard();
        let nudged = aim::nudge(&self.scene.read().view, self.guess(), direction);
        if let Some(number) = nudged {
            self.suggest(number);
            self.announcer
                .say(words::nudged(&self.scene.read().view, number));
        }
    }

    /// Goes to the middle of the next range, and says which it is.
    pub fn step(self, direction: Direction) {
        let next = aim::next_group(&self.scene.read().view, self.guess(), direction);
        if let Some(group) = next {
            let number = aim::middle(group.0);
            self.suggest(number);
            self.aimed_at.set(None);
            self.say_with_lines(number, words::group(group));
        }
    }

    /// The board shows where the cells are and what a hit would clear, so that is only heard.
    fn say_with_lines(self, guess: u16, sentence: String) {
        self.announcer.say(Speech {
            unseen: words::would_clear(&self.scene.read().view, guess, &self.chosen()),
            ..sentence.into()
        });
    }

    /// So that Enter plays what a click has suggested. On a touch screen it would only take a
    /// screen reader away from the board.
    fn focus_for_keyboard(self) {
        if !page::is_touch_screen() {
            self.focus();
        }
    }

    /// Does nothing if the screen has gone.
    pub fn focus(self) {
        if let Some(field) = self.field.try_get_untracked().flatten() {
            focus::move_to(&field);
        }
    }
}
