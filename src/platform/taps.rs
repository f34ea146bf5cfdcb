//! The page's one guard against a second tap that the player did not mean.
//!
//! A tap that comes soon after another, and close to it, does nothing, unless it is on a neighbour
//! of a control that has stayed where it was, or on the same control and that is meant to repeat.
//! Nor does a thumb that types on when the keypad has gone press what has taken its place.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::events::intercept;

/// From the end of one tap to the start of the next. Nobody reads a new screen sooner.
const SOON_MS: f64 = 350.0;
/// The same between the keys of a keypad, which are further apart.
const TYPING_MS: f64 = 700.0;
/// How far, in pixels, the second tap of a pair may stray from the first.
const FINGER_REACH: i32 = 40;
const MOUSE_REACH: i32 = 6;

/// A dialog is one, since a tap beside it closes it.
const CONTROLS: &str = "button, a, label, input, select, textarea, summary, dialog";
/// Keys and steppers say so themselves. In a field, a double tap selects a word.
const REPEATING: &str = "[data-repeats], textarea, input:not([type])";
const SUBMIT: &str = "[type=submit]";

struct Tap {
    time: f64,
    x: i32,
    y: i32,
    control: Element,
    /// Asked before the tap has acted, which may change the answer.
    repeats: bool,
    /// The keypad whose guess this tap sent.
    keypad: Option<Element>,
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Self> {
        let target = target_of(click)?;
        Some(Self {
            time: click.time_stamp(),
            x: click.client_x(),
            y: click.client_y(),
            control: control_around(&target)?,
            repeats: target.closest(REPEATING).ok()?.is_some(),
            keypad: target.closest(SUBMIT).ok()?.and_then(|_| keypad()),
        })
    }

    /// Whether a press is this tap's unmeant twin.
    fn is_echoed_by(&self, press: &PointerEvent) -> bool {
        let wait = press.time_stamp() - self.time;
        if self
            .keypad
            .as_ref()
            .is_some_and(|keys| !keys.is_connected())
        {
            return (0.0..=TYPING_MS).contains(&wait);
        }
        let reach = if press.pointer_type() == "mouse" {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        let distance = (press.client_x() - self.x)
            .abs()
            .max((press.client_y() - self.y).abs());
        if !(0.0..=SOON_MS).contains(&wait) || distance > reach {
            return false;
        }
        if self.is_on(target_of(press)) {
            !self.repeats
        } else {
            !self.has_stayed()
        }
    }

    fn has_stayed(&self) -> bool {
        self.is_on(document().element_from_point(self.x as f32, self.y as f32))
    }

    fn is_on(&self, element: Option<Element>) -> bool {
        element.as_ref().and_then(control_around).as_ref() == Some(&self.control)
    }
}

/// What the press that is under way will come to.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    None,
    Meant,
    Echo,
}

/// Guards the whole page, for as long as the caller's component lasts.
pub fn guard() {
    let last = StoredValue::new_local(None::<Tap>);
    let press = StoredValue::new(Press::None);
    intercept("pointerdown", move |event: PointerEvent| {
        let is_echo = last
            .read_value()
            .as_ref()
            .is_some_and(|tap| tap.is_echoed_by(&event));
        press.set_value(if is_echo { Press::Echo } else { Press::Meant });
    });
    // It would move the focus, or open a list.
    intercept("mousedown", move |event: MouseEvent| {
        if press.get_value() == Press::Echo {
            swallow(&event);
        }
    });
    intercept("click", move |event: MouseEvent| {
        // A key, a script and a label also click, with no press of their own.
        let is_by_pointer = event.detail() > 0;
        match std::mem::replace(&mut *press.write_value(), Press::None) {
            Press::Meant if is_by_pointer => last.set_value(Tap::of(&event)),
            Press::Echo if is_by_pointer => {
                swallow(&event);
                // A third tap on what has just appeared is no more meant than the second. Steady
                // tapping on a control that is still there gets through.
                if let Some(tap) = last.write_value().as_mut().filter(|tap| !tap.has_stayed()) {
                    tap.time = event.time_stamp();
                }
            }
            _ => {}
        }
    });
    // Enter, or Space on a button, held or pressed twice, would go on to press whatever appears next.
    let last_press_key = StoredValue::new(None::<f64>);
    // Text can arrive with no key, by pasting or dictation, and the Enter after it is meant.
    intercept("input", move |_: Event| last_press_key.set_value(None));
    intercept("keydown", move |event: KeyboardEvent| {
        let is_on_button = target_of(&event).is_some_and(|target| target.tag_name() == "BUTTON");
        let presses = event.key() == "Enter" || (event.key() == " " && is_on_button);
        let time = presses.then(|| event.time_stamp());
        let before = std::mem::replace(&mut *last_press_key.write_value(), time);
        let is_twin = time
            .zip(before)
            .is_some_and(|(time, before)| (0.0..=SOON_MS).contains(&(time - before)));
        let repeats = target_of(&event).is_some_and(|target| target.has_attribute("data-repeats"));
        if time.is_some() && !repeats && (event.repeat() || is_twin) {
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

fn control_around(element: &Element) -> Option<Element> {
    element.closest(CONTROLS).ok()?
}

fn keypad() -> Option<Element> {
    document().query_selector(".keypad").ok()?
}
