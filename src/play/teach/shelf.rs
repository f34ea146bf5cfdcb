//! A teacher's lessons, draft and hand-ins in the store.
//!
//! A hand-in's key comes from its contents, so two tabs never write over each other's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Handle;
use crate::play::{Now, Saved, Store};
use crate::record::{Entry, HandIn, HandInId, Lesson, LessonId, Plan, PupilId, Taught};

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
            handed_in: hand_ins(store, taught.lesson.id()).len(),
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
    let mut all = hand_ins(store, lesson);
    all.remove(&handle.hand_in).or_else(|| {
        let mut own = all.into_values().filter(|one| one.pupil() == handle.pupil);
        own.next().filter(|_| own.next().is_none())
    })
}

/// A lesson's hand-ins. An import or another tab may have left one beside the one that continues
/// it, and that is passed over.
pub fn hand_ins(store: &Store, lesson: LessonId) -> BTreeMap<HandInId, HandIn> {
    let mut by_pupil: BTreeMap<PupilId, Vec<HandIn>> = BTreeMap::new();
    for next in every_stage(store, lesson) {
        let own = by_pupil.entry(next.pupil()).or_default();
        if !own.iter().any(|other| other.continues(&next)) {
            own.retain(|other| !next.continues(other));
            own.push(next);
        }
    }
    let latest = by_pupil.into_values().flatten();
    latest.map(|one| (one.id(), one)).collect()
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
