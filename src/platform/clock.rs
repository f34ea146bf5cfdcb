//! The player's clock, and work that is spread over time.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use js_sys::Date;

use crate::play::Now;
use crate::record::Day;

/// Long work yields to the page after this many milliseconds.
const SLICE_MS: f64 = 8.0;

/// Work that takes no longer than this seems to happen at once.
const AT_ONCE_MS: f64 = 50.0;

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

/// Work under way, which stops when this is dropped.
pub struct Slices {
    _timer: Rc<Cell<Option<Interval>>>,
}

/// Calls `step` until it says that it is done, giving the page its turn between slices.
pub fn in_slices(mut step: impl FnMut() -> bool + 'static) -> Slices {
    let timer = Rc::new(Cell::new(None));
    let own_timer = Rc::downgrade(&timer);
    // A browser waits 4 ms between chained timeouts. An interval's wait passes during the work.
    timer.set(Some(Interval::new(0, move || {
        if ends_within(SLICE_MS, &mut step)
            && let Some(timer) = own_timer.upgrade()
        {
            timer.set(None);
        }
    })));
    Slices { _timer: timer }
}

/// Like [`in_slices`], but short work is done before this returns, and leaves nothing under way.
pub fn begin_now(mut step: impl FnMut() -> bool + 'static) -> Option<Slices> {
    (!ends_within(AT_ONCE_MS, &mut step)).then(|| in_slices(step))
}

fn ends_within(millis: f64, step: &mut dyn FnMut() -> bool) -> bool {
    let deadline = Date::now() + millis;
    while !step() {
        if Date::now() >= deadline {
            return false;
        }
    }
    true
}
