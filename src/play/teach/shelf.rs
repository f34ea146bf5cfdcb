//! A teacher's lessons, draft and hand-ins in the store.
//!
//! A hand-in's key comes from its contents, so two tabs never write over each other's.

use std::cmp::Reverse;

use super::{Handle, Roll};
use crate::play::{Now, Saved, Store};
use crate::record::{Entry, HandIn, Lesson, LessonId, Plan, Taught};

/// A lesson in the teacher's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub taught: Taught,
    pub handed_in: usize,
    /// Its place among the lessons with its title, from 1 for the oldest, if there are several.
    pub number: Option<usize>,
}

/// Every lesson, the newest first.
pub fn lessons(store: &Store) -> Vec<Taught> {
    let taught = |entry| match entry {
        Entry::Lesson(taught) => Some(*taught),
        _ => None,
    };
    let mut all = Vec::from_iter(entries(store, Entry::LESSON_PREFIX).filter_map(taught));
    all.sort_by_key(|one| Reverse((one.millis, one.lesson.id())));
    all
}

/// The same, with what the list says of each.
pub fn listed(store: &Store) -> Vec<Listed> {
    let all = lessons(store);
    let list = |(at, taught): (usize, &Taught)| {
        let has_its_title = |other: &&Taught| other.lesson.title() == taught.lesson.title();
        let among = |others: &[Taught]| others.iter().filter(has_its_title).count();
        Listed {
            taught: taught.clone(),
            handed_in: hand_ins(store, taught.lesson.id()).iter().count(),
            number: (among(&all) > 1).then(|| among(&all[at..])),
        }
    };
    all.iter().enumerate().map(list).collect()
}

pub fn lesson(store: &Store, id: LessonId) -> Option<Taught> {
    match store.get(&Entry::lesson_key(id))? {
        Entry::Lesson(taught) => Some(*taught),
        _ => None,
    }
}

/// Stores a lesson, unless it is here already.
pub fn keep(store: &mut Store, new: &Lesson, now: Now) -> Option<Saved> {
    let entry = Entry::Lesson(Box::new(Taught {
        day: now.day,
        millis: now.millis,
        lesson: new.clone(),
    }));
    let is_new = lesson(store, new.id()).is_none();
    is_new.then(|| store.commit(entry))
}

pub fn draft(store: &Store) -> Option<Plan> {
    match store.get(Entry::DRAFT_KEY)? {
        Entry::Draft(plan) => Some(plan),
        _ => None,
    }
}

/// A plan with nothing chosen is no draft.
pub fn keep_draft(store: &mut Store, plan: Plan) {
    if plan == Plan::default() {
        store.remove(Entry::DRAFT_KEY);
    } else {
        _ = store.commit(Entry::Draft(plan));
    }
}

/// The hand-in that a handle names, or else its pupil's only one.
pub fn hand_in(store: &Store, lesson: LessonId, handle: Handle) -> Option<HandIn> {
    let roll = hand_ins(store, lesson);
    let own = Vec::from_iter(roll.iter().filter(|one| one.pupil() == handle.pupil));
    match own[..] {
        [only] => Some(only.clone()),
        _ => own
            .into_iter()
            .find(|one| one.id() == handle.hand_in)
            .cloned(),
    }
}

/// An import or another tab may have left a hand-in beside the one that continues it.
pub fn hand_ins(store: &Store, lesson: LessonId) -> Roll {
    let mut roll = Roll::default();
    for stage in every_stage(store, lesson) {
        roll.add(stage);
    }
    roll
}

pub fn delete_results(store: &mut Store, lesson: LessonId) {
    for key in keys(store, &Entry::results_prefix(lesson)) {
        store.remove(&key);
    }
}

/// Deletes one hand-in, and any earlier stage of it that would take its place.
pub fn delete_hand_in(store: &mut Store, lesson: LessonId, handle: Handle) {
    let Some(unwanted) = hand_in(store, lesson, handle) else {
        return;
    };
    for stage in every_stage(store, lesson) {
        if unwanted.continues(&stage) {
            store.remove(&Entry::Result(stage.into()).key());
        }
    }
}

pub fn delete_lesson(store: &mut Store, lesson: LessonId) {
    delete_results(store, lesson);
    store.remove(&Entry::lesson_key(lesson));
}

fn every_stage(store: &Store, lesson: LessonId) -> Vec<HandIn> {
    let hand_in = |entry| match entry {
        Entry::Result(hand_in) => Some(*hand_in),
        _ => None,
    };
    let stored = entries(store, &Entry::results_prefix(lesson));
    stored.filter_map(hand_in).collect()
}

fn entries<'a>(store: &'a Store, prefix: &str) -> impl Iterator<Item = Entry> + use<'a> {
    let keys = keys(store, prefix).into_iter();
    keys.filter_map(|key| store.get(&key))
}

fn keys(store: &Store, prefix: &str) -> Vec<String> {
    let mut keys = store.keys();
    keys.retain(|key| key.starts_with(prefix));
    keys
}
