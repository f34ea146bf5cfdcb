//! A teacher's lessons, draft and hand-ins in the store.
//!
//! A hand-in's key comes from its contents, so two tabs never write over each other's.

use crate::play::{Now, Saved, Store};
use crate::record::{Entry, HandIn, Lesson, Plan, PupilId, Taught};

/// A lesson in the teacher's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub taught: Taught,
    pub handed_in: usize,
    /// Its place among the lessons with its title, from 1 for the oldest, if there are several.
    pub number: Option<usize>,
}

/// Every lesson, the newest first.
pub fn lessons(store: &Store) -> Vec<Listed> {
    let mut listed = Vec::new();
    for id in ids(store, &Entry::lesson_key("")) {
        if let Some(taught) = lesson(store, &id) {
            let handed_in = hand_ins(store, &id).len();
            let is_newer = |other: &Listed| other.taught.millis > taught.millis;
            listed.insert(
                listed.partition_point(is_newer),
                Listed {
                    taught,
                    handed_in,
                    number: None,
                },
            );
        }
    }
    let titles = Vec::from_iter(
        listed
            .iter()
            .map(|one| one.taught.lesson.title().to_owned()),
    );
    for (at, one) in listed.iter_mut().enumerate() {
        let among = |others: &[String]| others.iter().filter(|title| **title == titles[at]).count();
        one.number = (among(&titles) > 1).then(|| among(&titles[at..]));
    }
    listed
}

pub fn lesson(store: &Store, id: &str) -> Option<Taught> {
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
    let is_new = lesson(store, &new.id().to_string()).is_none();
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

/// The hand-in of a [`Row::handle`](super::Row::handle), or else its pupil's only one.
pub fn hand_in(store: &Store, lesson: &str, handle: &str) -> Option<HandIn> {
    let (id, pupil) = handle.split_once('-').unwrap_or((handle, ""));
    stored(store, lesson, id).or_else(|| {
        let mut own = hand_ins(store, lesson);
        own.retain(|(_, one)| Some(one.pupil()) == PupilId::parse(pupil));
        own.pop().filter(|_| own.is_empty()).map(|(_, one)| one)
    })
}

fn stored(store: &Store, lesson: &str, id: &str) -> Option<HandIn> {
    match store.get(&Entry::result_key(lesson, id))? {
        Entry::Result(hand_in) => Some(*hand_in),
        _ => None,
    }
}

/// A lesson's hand-ins, each with its id. An import or another tab may have left one beside the
/// one that continues it, and that is passed over.
pub fn hand_ins(store: &Store, lesson: &str) -> Vec<(String, HandIn)> {
    let mut latest: Vec<(String, HandIn)> = Vec::new();
    let mut pupils = Vec::new();
    for id in ids(store, &Entry::result_key(lesson, "")) {
        let Some(next) = stored(store, lesson, &id) else {
            continue;
        };
        // Most names come once, and need no comparing of moves.
        let pupil = next.pupil();
        if pupils.contains(&pupil) {
            if latest.iter().any(|(_, other)| other.continues(&next)) {
                continue;
            }
            latest.retain(|(_, other)| !next.continues(other));
        }
        pupils.push(pupil);
        latest.push((id, next));
    }
    latest
}

pub fn delete_results(store: &mut Store, lesson: &str) {
    for id in ids(store, &Entry::result_key(lesson, "")) {
        store.remove(&Entry::result_key(lesson, &id));
    }
}

/// Deletes one hand-in, and any earlier stage of it that would take its place.
pub fn delete_hand_in(store: &mut Store, lesson: &str, id: &str) {
    let Some(unwanted) = hand_in(store, lesson, id) else {
        return;
    };
    for id in ids(store, &Entry::result_key(lesson, "")) {
        if stored(store, lesson, &id).is_some_and(|other| unwanted.continues(&other)) {
            store.remove(&Entry::result_key(lesson, &id));
        }
    }
}

pub fn delete_lesson(store: &mut Store, lesson: &str) {
    delete_results(store, lesson);
    store.remove(&Entry::lesson_key(lesson));
}

/// What follows `prefix` in each key that has it, in an order that every browser agrees on.
fn ids(store: &Store, prefix: &str) -> Vec<String> {
    let id = |key: &String| Some(key.strip_prefix(prefix)?.to_owned());
    let mut ids = Vec::from_iter(store.keys().iter().filter_map(id));
    ids.sort();
    ids
}
