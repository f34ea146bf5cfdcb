use std::collections::VecDeque;

use leptos::prelude::*;

use super::lasting::Lasting;
use super::saves::Saves;
use crate::platform::clock::{self, Slices};
use crate::platform::storage;
use crate::play::Replay;
use crate::play::teach::shelf::{self, Listed};
use crate::play::teach::{Handle, Intake, MarkSheet, Marker, Receipt};
use crate::record::{Lesson, LessonId, Plan, Taught};

type Report = Box<dyn Fn(Receipt)>;

/// A pupil's work.
#[derive(Clone, PartialEq)]
pub struct HandedIn {
    pub name: String,
    /// One for each board.
    pub games: Vec<Replay>,
}

/// A teacher's lessons, and what has been handed in for them.
#[derive(Clone, Copy)]
pub struct Lessons {
    saves: Saves,
    /// It outlasts the table's screen, so that a look at a pupil's review costs no second marking.
    marker: StoredValue<Option<Marker>>,
    marking_progress: Lasting<Option<u8>>,
    intake: StoredValue<Option<Slices>, LocalStorage>,
    /// An intake reads its class only once, so a second must wait for it.
    waiting: StoredValue<VecDeque<(Intake, Report)>, LocalStorage>,
    intake_progress: Lasting<Option<u8>>,
}

impl Lessons {
    pub(super) fn new(saves: Saves) -> Self {
        Self {
            saves,
            marker: StoredValue::default(),
            marking_progress: Lasting::new(None),
            intake: StoredValue::new_local(None),
            waiting: StoredValue::new_local(VecDeque::new()),
            intake_progress: Lasting::new(None),
        }
    }

    pub fn all(self) -> Vec<Taught> {
        self.saves.read(shelf::lessons)
    }

    pub fn listed(self) -> Vec<Listed> {
        self.saves.read(shelf::listed)
    }

    pub fn lesson(self, id: LessonId) -> Option<Taught> {
        self.saves.read(|store| shelf::lesson(store, id))
    }

    pub fn keep(self, lesson: &Lesson) {
        storage::ask_to_persist();
        self.saves
            .write(|store| shelf::keep(store, lesson, clock::now()));
        self.saves.warn_if_holding();
    }

    pub fn draft(self) -> Option<Plan> {
        self.saves.read(shelf::draft)
    }

    /// Changes the draft as it is stored, so that another tab's changes stay.
    pub fn change_draft(self, change: impl FnOnce(&mut Plan)) {
        self.saves.write(|store| {
            let mut plan = shelf::draft(store).unwrap_or_default();
            change(&mut plan);
            shelf::keep_draft(store, plan);
        });
    }

    pub fn work(self, lesson: &Lesson, handle: Handle) -> Option<HandedIn> {
        let hand_in = self
            .saves
            .read(|store| shelf::hand_in(store, lesson.id(), handle))?;
        let games = hand_in.replay(lesson)?.into_iter().map(Replay::of);
        Some(HandedIn {
            name: hand_in.name().into(),
            games: games.collect(),
        })
    }

    pub fn delete_hand_in(self, lesson: LessonId, handle: Handle) {
        self.saves
            .write(|store| shelf::delete_hand_in(store, lesson, handle));
    }

    pub fn delete_results(self, lesson: LessonId) {
        self.saves
            .write(|store| shelf::delete_results(store, lesson));
    }

    pub fn delete(self, lesson: LessonId) {
        self.saves
            .write(|store| shelf::delete_lesson(store, lesson));
    }

    /// Marks a class a step at a time.
    pub fn mark(self, lesson: &Lesson) -> impl FnMut() -> Option<MarkSheet> + use<> {
        let mut kept = self.marker.write_value();
        kept.take_if(|marker| !marker.is_for(lesson));
        let marker = kept.get_or_insert_with(|| Marker::new(lesson));
        self.saves.read(|store| marker.begin(store));
        // At once, or the old table would pass for the whole class until the first step.
        self.marking_progress.set(marker.has_work().then_some(0));
        move || {
            let mut kept = self.marker.write_value();
            let marker = kept.as_mut()?;
            let sheet = marker.step();
            let done = (marker.progress() * 100.0) as u8;
            self.marking_progress.set(sheet.is_none().then_some(done));
            sheet
        }
    }

    /// The percentage that is marked, while a class is being marked.
    pub fn marking_progress(self) -> Option<u8> {
        self.marking_progress.get()
    }

    /// The percentage that is read, while some text is being taken in.
    pub fn intake_progress(self) -> Option<u8> {
        self.intake_progress.get()
    }

    /// Takes in some text's links. It goes on when its screen is left, so it is never half done.
    pub fn take_in(self, intake: Intake, then: Report) {
        if untrack(|| self.intake_progress()).is_some() {
            return self.waiting.write_value().push_back((intake, then));
        }
        let on_progress = move |percent| self.intake_progress.set(Some(percent));
        let on_done = move |receipt: Receipt| {
            self.intake_progress.set(None);
            if !receipt.lessons.is_empty() {
                storage::ask_to_persist();
                self.saves.changed();
                self.saves.warn_if_holding();
            }
            then(receipt);
            let next = self.waiting.write_value().pop_front();
            if let Some((intake, then)) = next {
                self.take_in(intake, then);
            }
        };
        self.saves.run(intake, self.intake, on_progress, on_done);
    }
}
