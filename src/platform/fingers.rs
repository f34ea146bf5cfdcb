//! Taps for which a browser sends no click: those made while another finger is down, and those
//! that slide a little. Each is clicked from here, and so passes the guard like any other.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, MouseEventInit, Touch, TouchEvent};

use super::events::{intercept, listen_passively};
use super::focus;
use super::taps::control_around;

/// A finger that stays down for longer is resting.
const LONGEST_TAP_MS: f64 = 1000.0;
/// A key that was pressed longer than this before the next may be where a thumb has come to rest.
const LONGEST_ROLL_MS: f64 = 150.0;
/// In pixels. A browser clicks by itself up to the first, two fingers that go beyond the second
/// are pinching, and beyond the third any finger is swiping.
const STEADY: i32 = 4;
const WOBBLE: i32 = 12;
const LONGEST_SLIDE: i32 = 48;

/// Elsewhere a slide is more likely a scroll that had nowhere to go.
const SLIDABLE: &str = ".game button";

/// A finger that is down on a control.
struct Finger {
    id: i32,
    time: f64,
    x: i32,
    y: i32,
    control: Element,
    place: Place,
    /// The furthest that it has been from where it landed.
    slide: i32,
    has_had_company: bool,
    is_in_gesture: bool,
}

impl Finger {
    fn of(touch: &Touch, time: f64) -> Option<Self> {
        let control = control_under(touch).filter(|it| it.tag_name() != "DIALOG")?;
        Some(Self {
            id: touch.identifier(),
            time,
            x: touch.client_x(),
            y: touch.client_y(),
            place: Place::of(&control),
            control,
            slide: 0,
            has_had_company: false,
            is_in_gesture: false,
        })
    }

    fn is_brief(&self, now: f64) -> bool {
        now - self.time <= LONGEST_TAP_MS
    }

    fn move_to(&mut self, touch: &Touch) {
        let (across, down) = (touch.client_x() - self.x, touch.client_y() - self.y);
        self.slide = self.slide.max(across.abs()).max(down.abs());
    }

    /// Whether lifting it here is a tap that the browser will miss.
    fn needs_click(&self, touch: &Touch, now: f64) -> bool {
        let has_slid = self.slide > STEADY && self.control.matches(SLIDABLE) == Ok(true);
        (self.has_had_company || has_slid)
            && !self.is_in_gesture
            && self.slide <= LONGEST_SLIDE
            && self.is_brief(now)
            && control_under(touch).as_ref() == Some(&self.control)
            && Place::of(&self.control) == self.place
    }

    fn click(&self) {
        // A label's field is focused by its click, and a bare one is not.
        if self.control.matches("input, textarea") == Ok(true) {
            focus::move_to(self.control.unchecked_ref());
        }
        let init = MouseEventInit::new();
        init.set_bubbles(true);
        init.set_cancelable(true);
        init.set_detail(1);
        init.set_client_x(self.x);
        init.set_client_y(self.y);
        if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &init) {
            _ = self.control.dispatch_event(&click);
        }
    }
}

/// Follows every finger on the page, for as long as the caller's component lasts.
pub fn follow() {
    // In the order in which they landed.
    let fingers = StoredValue::new_local(Vec::<Finger>::new());
    listen_passively(ev::touchstart, move |event| {
        let mut fingers = fingers.write_value();
        let is_alone = event.touches().length() == 1;
        if is_alone {
            // No end is heard of a touch whose element was removed.
            fingers.clear();
        }
        fingers.extend(changed(&event).filter_map(|touch| Finger::of(&touch, event.time_stamp())));
        for finger in fingers.iter_mut() {
            finger.has_had_company |= !is_alone;
        }
    });
    listen_passively(ev::touchmove, move |event| {
        let mut fingers = fingers.write_value();
        for touch in changed(&event) {
            if let Some(finger) = fingers.iter_mut().find(|it| it.id == touch.identifier()) {
                finger.move_to(&touch);
            }
        }
        if fingers.iter().filter(|it| it.slide > WOBBLE).count() > 1 {
            fingers
                .iter_mut()
                .for_each(|finger| finger.is_in_gesture = true);
        }
    });
    intercept(ev::touchend, move |event| {
        for touch in changed(&event) {
            let tapped = lift(&mut fingers.write_value(), &touch, event.time_stamp());
            // A browser that was going to click after all must not.
            if !tapped.is_empty() && event.cancelable() {
                event.prevent_default();
            }
            tapped.iter().for_each(Finger::click);
        }
    });
}

/// Takes out a lifted finger, and gives those that are now to click.
fn lift(fingers: &mut Vec<Finger>, touch: &Touch, now: f64) -> Vec<Finger> {
    let Some(nth) = fingers.iter().position(|it| it.id == touch.identifier()) else {
        return Vec::new();
    };
    let mut lifted = fingers.remove(nth);
    lifted.move_to(touch);
    if !lifted.needs_click(touch, now) {
        return Vec::new();
    }
    // Keys count in the order in which they were pressed, whichever is let go first.
    let is_key = |it: &mut Finger| {
        it.control.has_attribute("data-key") && lifted.time - it.time <= LONGEST_ROLL_MS
    };
    let mut tapped = Vec::from_iter(fingers.extract_if(..nth, is_key));
    tapped.push(lifted);
    tapped
}

fn changed(event: &TouchEvent) -> impl Iterator<Item = Touch> + use<> {
    let touches = event.changed_touches();
    (0..).map_while(move |nth| touches.item(nth))
}

fn control_under(touch: &Touch) -> Option<Element> {
    let (x, y) = (touch.client_x() as f32, touch.client_y() as f32);
    control_around(&document().element_from_point(x, y)?)
}

/// Where a control is in view, in whole pixels. It changes if a finger scrolls or zooms the page.
#[derive(PartialEq)]
struct Place {
    /// Its edges would move as a press shrinks it.
    middle: [f64; 2],
    /// The left, top and width of the part of the page that is in view.
    viewport: Option<[f64; 3]>,
}

impl Place {
    fn of(control: &Element) -> Self {
        let frame = control.get_bounding_client_rect();
        let x = frame.left() + frame.width() / 2.0;
        let y = frame.top() + frame.height() / 2.0;
        let viewport = window().visual_viewport();
        Self {
            middle: [x, y].map(f64::round),
            viewport: viewport
                .map(|it| [it.offset_left(), it.offset_top(), it.width()].map(f64::round)),
        }
    }
}
