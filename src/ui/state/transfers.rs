use leptos::prelude::*;

use super::announcer::Announcer;
use super::lasting::Lasting;
use super::saves::Saves;
use crate::platform::clock::Slices;
use crate::platform::storage;
use crate::play::transfer::{Check, Export, Import, Job, Merge, Summary, Unfit};
use crate::text::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Exporting,
    Checking,
    Importing,
}

/// Export and import, one at a time. They run in slices, so the page goes on answering.
#[derive(Clone, Copy)]
pub struct Transfers {
    task: Lasting<Option<Task>>,
    percent: Lasting<u8>,
    work: StoredValue<Option<Slices>, LocalStorage>,
    saves: Saves,
    announcer: Announcer,
}

impl Transfers {
    pub(super) fn new(saves: Saves, announcer: Announcer) -> Self {
        Self {
            task: Lasting::new(None),
            percent: Lasting::new(0),
            work: StoredValue::new_local(None),
            saves,
            announcer,
        }
    }

    pub fn task(self) -> Option<Task> {
        self.task.get()
    }

    pub fn percent(self) -> u8 {
        self.percent.get()
    }

    /// Whether nothing is under way. If something is, the player is told.
    pub fn may_start(self) -> bool {
        let is_idle = untrack(|| self.task()).is_none();
        if !is_idle {
            self.announcer.say(t!(data_busy));
        }
        is_idle
    }

    pub fn export(self, then: impl Fn(String) + 'static) {
        storage::ask_to_persist();
        self.run(Task::Exporting, Export::default(), then);
    }

    pub fn check(self, check: Check, then: impl Fn(Result<Import, Unfit>) + 'static) {
        self.run(Task::Checking, check, move |checked| {
            self.saves.warn_if_holding();
            then(checked);
        });
    }

    pub fn import(self, import: Import, then: impl Fn(Summary) + 'static) {
        storage::ask_to_persist();
        self.run(Task::Importing, Merge::new(import), move |stored| {
            self.saves.changed();
            then(stored);
        });
    }

    /// Stops what changes nothing. An import goes on, so that it is never left half done.
    pub fn stop_reading(self) {
        // This is also called when the whole app is removed, and `work` may then be gone.
        if !self.work.is_disposed() && untrack(|| self.task()) != Some(Task::Importing) {
            self.work.set_value(None);
            self.task.set(None);
        }
    }

    fn run<J: Job + 'static>(self, task: Task, job: J, then: impl Fn(J::Output) + 'static) {
        if !self.may_start() {
            return;
        }
        self.task.set(Some(task));
        let on_progress = move |percent| self.percent.set(percent);
        let on_done = move |output| {
            self.task.set(None);
            then(output);
        };
        self.saves.run(job, self.work, on_progress, on_done);
    }
}
