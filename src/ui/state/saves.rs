use leptos::ev;
use leptos::prelude::*;

use super::lasting::Lasting;
use crate::platform::clock::{self, Slices};
use crate::platform::{events, storage};
use crate::play::appraisal::{Appraisal, Appraiser};
use crate::play::daily::{self, Progress, Streak, StreakCounter};
use crate::play::result::GameResult;
use crate::play::stats::{Stats, Tally};
use crate::play::transfer::Job;
use crate::play::{Kind, Notice, Problem, Replay, Store, Table};
use crate::record::{Day, GameId, Settings};

/// What is stored. Whatever reads it through this context runs again when it changes.
#[derive(Clone, Copy)]
pub struct Saves {
    table: StoredValue<Table, LocalStorage>,
    /// Notified at each write, in this tab or another.
    written: Lasting<()>,
    settings: Lasting<Settings>,
    notices: Lasting<Vec<Notice>>,
}

impl Saves {
    pub(super) fn new(table: StoredValue<Table, LocalStorage>) -> Self {
        let settings = table.read_value().store.settings();
        let saves = Self {
            table,
            written: Lasting::new(()),
            settings: Lasting::new(settings),
            notices: Lasting::new(Vec::new()),
        };
        // Another app may have made room, and this may be the page's last chance to use it.
        let retry = move || {
            if untrack(|| saves.is_holding()) {
                saves.write(Store::retry);
            }
        };
        events::listen(ev::visibilitychange, move |_| retry());
        events::listen(ev::storage, move |event| {
            if storage::change_in(&event).is_none() {
                retry();
            }
        });
        saves
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.write(|store| store.change_settings(change));
    }

    /// What the player must be told about their saves.
    pub fn notices(self) -> Vec<Notice> {
        self.notices.get()
    }

    pub fn dismiss(self, notice: Notice) {
        self.notices
            .update(|notices| notices.retain(|other| *other != notice));
        self.write(Store::set_damage_aside);
    }

    pub fn daily_progress(self, kind: Kind, day: Day) -> Progress {
        self.read(|store| daily::progress(store, kind, day))
    }

    pub fn is_daily_lost(self, kind: Kind, day: Day) -> bool {
        self.read(|store| daily::is_lost(store, kind, day))
    }

    pub fn replay(self, id: &GameId) -> Result<Replay, Problem> {
        self.read(|store| Replay::open(store, id))
    }

    pub fn would_replace(self, replay: &Replay) -> bool {
        self.read(|store| replay.would_replace(store))
    }

    /// Makes a game the one that its address resumes, and gives that address.
    pub fn resume(self, replay: &Replay) -> String {
        self.write(|store| replay.resume(store))
    }

    /// Counts the current streak a step at a time.
    pub fn count_current_streak(self, today: Day) -> impl FnMut() -> Option<usize> {
        self.track();
        let mut counter = StreakCounter::new(today);
        move || {
            self.read(|store| counter.step(store));
            counter.current()
        }
    }

    /// Counts the current and the best streak a step at a time.
    pub fn count_streak(self, today: Day) -> impl FnMut() -> Option<Streak> {
        self.track();
        let mut counter = StreakCounter::new(today);
        move || self.read(|store| counter.step(store))
    }

    /// Finds how good a result is, a step at a time.
    pub fn appraise(
        self,
        result: &GameResult,
        today: Day,
    ) -> impl FnMut() -> Option<Appraisal> + use<> {
        let mut appraiser = self.with_store(|store| Appraiser::new(result, store, today));
        move || self.with_store(|store| appraiser.step(store))
    }

    /// Counts the statistics a step at a time.
    pub fn count_stats(self) -> impl FnMut() -> Option<Stats> {
        let mut tally = self.read(Tally::new);
        move || self.read(|store| tally.step(store))
    }

    /// Whether leaving this page would lose what storage has refused.
    pub fn is_holding(self) -> bool {
        self.read(Store::is_holding)
    }

    pub fn erase(self) {
        self.write(Store::erase);
    }

    /// Subscribes to every write.
    pub fn track(self) {
        self.written.track();
    }

    /// Runs a job in slices, whose timer `work` keeps. Short work is done before this returns.
    pub(super) fn run<J: Job + 'static>(
        self,
        mut job: J,
        work: StoredValue<Option<Slices>, LocalStorage>,
        on_progress: impl Fn(u8) + 'static,
        on_done: impl Fn(J::Output) + 'static,
    ) {
        self.with_store(Store::retry);
        let slices = clock::begin_now(move || {
            let output = self.with_store(|store| job.step(store));
            on_progress((job.progress() * 100.0) as u8);
            output.map(&on_done).is_some()
        });
        // After short work, `on_done` may have begun the next job, which must keep its timer.
        if slices.is_some() {
            work.set_value(slices);
        }
    }

    /// For work that tells the player that something is here: it may be only in memory.
    pub(super) fn warn_if_holding(self) {
        self.with_store(|store| {
            if store.is_holding() {
                store.notices.repeat_not_saved();
            }
        });
    }

    /// Wakes every reader, after a write by the table or by another tab.
    pub(super) fn changed(self) {
        self.written.update(|()| ());
        self.settings.set(self.with_store(|store| store.settings()));
    }

    pub(super) fn read<T>(self, work: impl FnOnce(&Store) -> T) -> T {
        self.track();
        self.with_store(|store| work(store))
    }

    pub(super) fn write<T>(self, work: impl FnOnce(&mut Store) -> T) -> T {
        let result = self.with_store(work);
        self.with_store(Store::retry);
        self.changed();
        result
    }

    /// Even a read can bring a notice, since it may find a damaged save.
    pub(super) fn with_store<T>(self, work: impl FnOnce(&mut Store) -> T) -> T {
        let result = work(&mut self.table.write_value().store);
        self.notices.set(self.current_notices());
        result
    }

    /// Those on show and any new ones, less those whose cause has gone.
    fn current_notices(self) -> Vec<Notice> {
        let given = &self.table.read_value().store.notices;
        let mut notices = untrack(|| self.notices());
        for notice in given.take() {
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        }
        notices.retain(|notice| given.still_holds(*notice));
        notices
    }
}
