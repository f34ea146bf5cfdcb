//! The page's one guard against a second tap that the player did not mean.
//!
//! A tap that comes soon after another, and close to it, does nothing, unless it is on a neighbour
//! of a control that has stayed where it was, or on the same control and that is meant to repeat.
//! Nor does a thumb that types on when the keypad has gone press what has taken its place.
//! No key waits: only one that is held down is kept from pressing whatever appears next.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent, PointerEvent};

use super::events::intercept;
use super::keys;

/// From the end of one tap to the start of the next. Nobody reads a new screen sooner.
const SOON_MS: f64 = 350.0;
/// The same between the keys of a keypad, which are further apart.
const TYPING_MS: f64 = 700.0;
/// How far, in pixels, the second tap of a pair may stray from the first.
const FINGER_REACH: i32 = 40;
const MOUSE_REACH: i32 = 6;

/// A dialog is one, since a tap beside it closes it.
const CONTROLS: &str = "button, a, input, select, textarea, summary, dialog";
/// Keys and steppers say so themselves. In a field, a double tap selects a word.
const REPEATING: &str = "[data-repeats], textarea, input:not([type])";
/// The keys with which the next guess would begin.
const FIRST_KEYS: &str = "[data-begins-guess]";

struct Tap {
    time: f64,
    x: i32,
    y: i32,
    control: Element,
    /// Asked before the tap has acted, which may change the answer.
    repeats: bool,
    /// If it sent a keypad's guess, the first keys of the next and where they were.
    first_keys: Vec<(Element, DomRect)>,
    /// Whether the thumb has gone on typing where those keys were.
    is_typing_on: bool,
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Self> {
        let control = control_at(click)?;
        let is_submit = control.matches("[type=submit]").ok()?;
        Some(Self {
            time: click.time_stamp(),
            x: click.client_x(),
            y: click.client_y(),
            repeats: target_of(click)?.closest(REPEATING).ok()?.is_some(),
            control,
            first_keys: is_submit.then(first_keys).flatten().unwrap_or_default(),
            is_typing_on: false,
        })
    }

    /// Whether a press is this tap's unmeant twin.
    fn is_echoed_by(&self, press: &PointerEvent) -> bool {
        let reach = if press.pointer_type() == "mouse" {
            MOUSE_REACH
        } else {
            FINGER_REACH
        };
        let across = (press.client_x() - self.x).abs();
        let down = (press.client_y() - self.y).abs();
        if !self.is_within(SOON_MS, press) || across.max(down) > reach {
            false
        } else if control_at(press).as_ref() == Some(&self.control) {
            !self.repeats
        } else {
            !self.has_stayed()
        }
    }

    /// Whether a press was meant for a keypad that this tap has taken away.
    fn is_typed_on_by(&self, press: &PointerEvent) -> bool {
        let (x, y) = (f64::from(press.client_x()), f64::from(press.client_y()));
        let was_there = |(key, place): &(Element, DomRect)| {
            !key.is_connected()
                && (place.left()..=place.right()).contains(&x)
                && (place.top()..=place.bottom()).contains(&y)
        };
        self.is_within(TYPING_MS, press)
            && (self.is_typing_on || self.first_keys.iter().any(was_there))
    }

    fn is_within(&self, millis: f64, press: &PointerEvent) -> bool {
        (0.0..=millis).contains(&(press.time_stamp() - self.time))
    }

    fn has_stayed(&self) -> bool {
        let there = document().element_from_point(self.x as f32, self.y as f32);
        there.as_ref().and_then(control_around).as_ref() == Some(&self.control)
    }
}

/// What a press that is under way will come to.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Meant,
    Echo,
}

/// Guards the whole page, for as long as the caller's component lasts.
pub fn guard() {
    let last = StoredValue::new_local(None::<Tap>);
    // The latest press. Fingers that overlap share its verdict.
    let press = StoredValue::new(Press::Meant);
    intercept(ev::pointerdown, move |event| {
        let is_echo = last.write_value().as_mut().is_some_and(|tap| {
            tap.is_typing_on = tap.is_typed_on_by(&event);
            tap.is_typing_on || tap.is_echoed_by(&event)
        });
        press.set_value(if is_echo { Press::Echo } else { Press::Meant });
    });
    // It would move the focus, or open a list.
    intercept(ev::mousedown, move |event| {
        if press.get_value() == Press::Echo {
            swallow(&event);
        }
    });
    intercept(ev::click, move |event| {
        // A key and a script also click, with no press of their own.
        if event.detail() == 0 {
            return;
        }
        if std::mem::replace(&mut *press.write_value(), Press::Meant) == Press::Meant {
            return last.set_value(Tap::of(&event));
        }
        swallow(&event);
        // A third tap on what has just appeared is no more meant than the second. Steady tapping on
        // a control that is still there gets through.
        if let Some(tap) = last.write_value().as_mut().filter(|tap| !tap.has_stayed()) {
            tap.time = event.time_stamp();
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

pub(super) fn control_around(element: &Element) -> Option<Element> {
    // A tap on a label clicks its field as well, so the two are one control.
    let label = element.closest("label").ok()?;
    label.or(element.closest(CONTROLS).ok()?)
}

fn first_keys() -> Option<Vec<(Element, DomRect)>> {
    let all = document().query_selector_all(FIRST_KEYS).ok()?;
    let keys = (0..)
        .map_while(|nth| all.item(nth))
        .map(JsCast::unchecked_into::<Element>);
    Some(
        keys.map(|key| (key.clone(), key.get_bounding_client_rect()))
            .collect(),
    )
}
