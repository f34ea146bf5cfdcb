//! The page's one guard against a second tap that the player did not mean.
//!
//! A tap that comes soon after another does nothing, if it is on the same control and that is not
//! meant to repeat, or on what has taken that control's place. Nor does a thumb that types on when
//! the keypad has gone press what has appeared there.
//! No key waits: only one that is held down is kept from pressing whatever appears next.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent};

use super::events::intercept;
use super::keys;

/// From the end of one tap to the start of the next. Nobody reads a new screen sooner.
const SOON_MS: f64 = 350.0;
/// The same between the keys of a keypad, which are further apart.
const TYPING_MS: f64 = 700.0;
/// How far, in pixels, the second tap of a pair may stray from the first.
const FINGER_REACH: i32 = 40;
const MOUSE_REACH: i32 = 6;
/// More than can be waiting for their clicks.
const PRESSES_KEPT: usize = 10;

/// A dialog is one, since a tap beside it closes it.
const CONTROLS: &str = "button, a, input, select, textarea, summary, dialog";
const LABELLED: &str = "label :is(input, select, textarea)";
/// Keys and steppers say so themselves. In a field, a double tap selects a word.
const REPEATING: &str = "[data-repeats], textarea, input:not([type])";
/// The keys with which the next guess would begin.
const FIRST_KEYS: &str = "[data-begins-guess]";

/// When and where a pointer went down.
#[derive(Clone, Copy)]
struct Press {
    time: f64,
    x: i32,
    y: i32,
    reach: i32,
}

impl Press {
    fn of(event: &MouseEvent, reach: i32) -> Self {
        Self {
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
            reach,
        }
    }

    fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= self.reach
    }

    fn is_in(self, frame: &DomRect) -> bool {
        (frame.left()..=frame.right()).contains(&self.x.into())
            && (frame.top()..=frame.bottom()).contains(&self.y.into())
    }
}

/// The last tap that counted.
struct Tap {
    press: Press,
    /// When it ended.
    time: f64,
    control: Element,
    /// Asked before the tap has acted, which may change the answer.
    repeats: bool,
    /// If it sent a keypad's guess, the first keys of the next and where they were.
    first_keys: Vec<(Element, DomRect)>,
}

impl Tap {
    fn of(click: &MouseEvent, press: Press) -> Option<Self> {
        let control = control_at(click)?;
        let is_submit = control.matches("[type=submit]").ok()?;
        Some(Self {
            press,
            time: click.time_stamp(),
            control,
            repeats: target_of(click)?.closest(REPEATING).ok()?.is_some(),
            first_keys: is_submit.then(first_keys).flatten().unwrap_or_default(),
        })
    }

    /// Whether a press was on a first key of a keypad that this tap has taken away.
    fn is_typed_on_by(&self, press: Press) -> bool {
        let was_there = |(key, frame): &(Element, _)| !key.is_connected() && press.is_in(frame);
        let is_after = press.time > self.press.time && press.time - self.time <= TYPING_MS;
        is_after && self.first_keys.iter().any(was_there)
    }

    fn has_stayed(&self) -> bool {
        let there = document().element_from_point(self.press.x as f32, self.press.y as f32);
        there.as_ref().and_then(control_around).as_ref() == Some(&self.control)
    }
}

/// A tap is judged at its click, since a busy page may hear of the next press before that.
#[derive(Default)]
struct Guard {
    presses: Vec<Press>,
    last: Option<Tap>,
    /// Whether the thumb has gone on typing since the last tap.
    is_typing_on: bool,
    /// Whether the last click was a label's, which the browser passes on to its field.
    awaits_field: bool,
}

impl Guard {
    fn note(&mut self, press: Press) {
        self.awaits_field = false;
        if self.presses.len() == PRESSES_KEPT {
            self.presses.remove(0);
        }
        self.presses.push(press);
    }

    /// The press that a click or a `mousedown` came of.
    fn press_of(&self, event: &MouseEvent) -> Press {
        let own = Press::of(event, FINGER_REACH);
        let is_its = |press: &&Press| press.time <= own.time && own.is_near(**press);
        *self.presses.iter().rfind(is_its).unwrap_or(&own)
    }

    fn is_typing(&self, press: Press) -> bool {
        self.last.as_ref().is_some_and(|tap| {
            let mut so_far = self.presses.iter().filter(|it| it.time <= press.time);
            let has_begun = self.is_typing_on || so_far.any(|it| tap.is_typed_on_by(*it));
            has_begun && press.time - tap.time <= TYPING_MS
        })
    }

    fn is_echo(&self, event: &MouseEvent) -> bool {
        let press = self.press_of(event);
        match &self.last {
            _ if self.is_typing(press) => true,
            Some(tap) if press.time - tap.time <= SOON_MS => {
                if control_at(event).as_ref() == Some(&tap.control) {
                    !tap.repeats
                } else {
                    press.is_near(tap.press) && !tap.has_stayed()
                }
            }
            _ => false,
        }
    }

    fn hear(&mut self, click: &MouseEvent) {
        let is_on = |selector| target_of(click).is_some_and(|it| it.matches(selector) == Ok(true));
        if std::mem::take(&mut self.awaits_field) && is_on(LABELLED) {
            return;
        }
        let (press, is_echo) = (self.press_of(click), self.is_echo(click));
        self.is_typing_on = self.is_typing(press);
        if !is_echo {
            self.last = Tap::of(click, press);
            self.awaits_field = is_on("label, label *") && !is_on(LABELLED);
            return;
        }
        swallow(click);
        // A third tap on what has just appeared is no more meant than the second. Steady tapping on
        // a control that is still there gets through.
        if let Some(tap) = self.last.as_mut().filter(|tap| !tap.has_stayed()) {
            tap.time = click.time_stamp();
        }
    }
}

/// Guards the whole page, for as long as the caller's component lasts.
pub fn guard() {
    let guard = StoredValue::new_local(Guard::default());
    intercept(ev::pointerdown, move |event| {
        let is_mouse = event.pointer_type() == "mouse";
        let reach = if is_mouse { MOUSE_REACH } else { FINGER_REACH };
        guard.write_value().note(Press::of(&event, reach));
    });
    // It would move the focus, or open a list.
    intercept(ev::mousedown, move |event| {
        if guard.read_value().is_echo(&event) {
            swallow(&event);
        }
    });
    intercept(ev::click, move |click| {
        // A key and a script also click, with no press of their own.
        if click.detail() > 0 {
            guard.write_value().hear(&click);
        }
    });
    intercept(ev::keydown, move |event| {
        let presses =
            event.key() == "Enter" || (event.key() == " " && keys::is_on(&event, "button"));
        if presses && event.repeat() && !keys::is_on(&event, "[data-repeats]") {
            swallow(&event);
        }
    });
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn control_at(event: &Event) -> Option<Element> {
    control_around(&target_of(event)?)
}

/// A label and its field are one control.
pub(super) fn control_around(element: &Element) -> Option<Element> {
    let label = element.closest("label").ok()?;
    label.or(element.closest(CONTROLS).ok()?)
}

fn first_keys() -> Option<Vec<(Element, DomRect)>> {
    let all = document().query_selector_all(FIRST_KEYS).ok()?;
    let with_frame = |key: Element| {
        let frame = key.get_bounding_client_rect();
        (key, frame)
    };
    let keys = (0..).map_while(|nth| all.item(nth));
    Some(keys.map(|key| with_frame(key.unchecked_into())).collect())
}
