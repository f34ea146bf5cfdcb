use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;

use super::lasting::Lasting;
use crate::platform::{clock, events, page, updates};
use crate::record::Day;

/// What the browser says of itself: the date, whether the tab is in view, and its offline copy.
#[derive(Clone, Copy)]
pub struct Device {
    today: Lasting<Day>,
    is_visible: Lasting<bool>,
    is_ready_offline: Lasting<bool>,
    is_update_waiting: Lasting<bool>,
}

impl Device {
    pub(super) fn new() -> Self {
        let device = Self {
            today: Lasting::new(clock::now().day),
            is_visible: Lasting::new(page::is_visible()),
            is_ready_offline: Lasting::new(updates::is_ready_offline()),
            is_update_waiting: Lasting::new(updates::is_update_waiting()),
        };
        events::listen(ev::visibilitychange, move |_| {
            device.is_visible.set(page::is_visible());
            device.read_the_date();
        });
        events::listen(
            ev::Custom::<ev::Event>::new(updates::CHANGE_EVENT),
            move |_| {
                device.is_ready_offline.set(updates::is_ready_offline());
                device.is_update_waiting.set(updates::is_update_waiting());
            },
        );
        Effect::new(move |_| {
            // A hidden tab's timers sleep, so this one is set again when the tab is shown.
            device.is_visible.track();
            device.today.track();
            let new_day = move || device.today.update(|today| *today = clock::now().day);
            Timeout::new(clock::millis_to_midnight(), new_day)
        });
        device
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    /// Notices a clock that was changed, which no timer would.
    pub fn read_the_date(self) {
        self.today.set(clock::now().day);
    }

    pub fn is_visible(self) -> bool {
        self.is_visible.get()
    }

    pub fn is_ready_offline(self) -> bool {
        self.is_ready_offline.get()
    }

    pub fn is_update_waiting(self) -> bool {
        self.is_update_waiting.get()
    }

    pub fn put_off_update(self) {
        self.is_update_waiting.set(false);
    }
}
