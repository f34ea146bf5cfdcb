//! The player's clock, and work that is spread over time.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::Timeout;
use js_sys::Date;
use leptos::prelude::set_timeout;

use crate::play::Now;
use crate::record::Day;

/// Long work yields to the page after this many milliseconds.
const SLICE_MS: f64 = 8.0;

pub fn now() -> Now {
    let date = Date::new_0();
    let day = Day::new(
        date.get_full_year() as i32,
        date.get_month() as i32 + 1,
        date.get_date() as i32,
    );
    Now {
        day: day.unwrap_or(Day::FIRST),
        millis: date.get_time() as u64,
    }
}

/// Asked of the browser, because a day with a clock change is not 24 hours long.
pub fn millis_to_midnight() -> u32 {
    let midnight = Date::new_0();
    midnight.set_date(midnight.get_date() + 1);
    midnight.set_hours(0);
    midnight.set_minutes(0);
    (midnight.set_seconds(0) - Date::now()) as u32
}

/// A timer that is cancelled when it is dropped. The box keeps all timers one type.
pub fn after(millis: u32, then: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(millis, then)
}

/// Work under way, which stops when this is dropped.
pub struct Slices(Rc<Cell<bool>>);

impl Drop for Slices {
    fn drop(&mut self) {
        self.0.set(false);
    }
}

/// Calls `step` until it says that it is done, giving the page its turn between slices.
pub fn in_slices(step: Box<dyn FnMut() -> bool>) -> Slices {
    let wanted = Rc::new(Cell::new(true));
    schedule(step, wanted.clone());
    Slices(wanted)
}

fn schedule(mut step: Box<dyn FnMut() -> bool>, wanted: Rc<Cell<bool>>) {
    let slice = move || {
        let deadline = Date::now() + SLICE_MS;
        while wanted.get() && !step() {
            if Date::now() >= deadline {
                return schedule(step, wanted);
            }
        }
    };
    set_timeout(slice, Duration::ZERO);
}
