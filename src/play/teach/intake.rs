//! Taking in the hand-ins and the lessons in some text, a step at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::excerpts::Excerpts;
use super::receipt::{Cause, Receipt, Taken, Unread};
use super::{MOST_PUPILS, PASTE_LIMIT, shelf};
use crate::play::pasted::{Found, Links};
use crate::play::transfer::Job;
use crate::play::{Now, Problem, Route, Saved, Store, Target};
use crate::record::{Entry, Fault, HandIn, Lesson, LessonId, PupilId};

/// A code that is cut to this many digits still belongs to one link.
const TELLING_DIGITS: usize = 6;

/// A lesson and its hand-ins, which are read from the store once for the whole paste.
struct Class {
    lesson: Lesson,
    work: Vec<(PupilId, HandIn)>,
}

pub struct Intake {
    links: Links,
    excerpts: Excerpts,
    /// The addresses that have been met, in small letters.
    met: BTreeSet<String>,
    /// Each with its line. They wait until the whole text is read, since their lesson may come last.
    hand_ins: VecDeque<(usize, HandIn)>,
    taken: usize,
    /// So do the links that are no hand-in, since one may be the label of a later link.
    failed: Vec<(Found, Cause)>,
    classes: BTreeMap<LessonId, Class>,
    receipt: Receipt,
    now: Now,
}

impl Intake {
    /// `None` if the text is longer than [`PASTE_LIMIT`].
    pub fn new(pasted: &str, now: Now) -> Option<Self> {
        (pasted.len() <= PASTE_LIMIT).then(|| Self {
            links: Links::in_text(pasted),
            excerpts: Excerpts::of(pasted),
            met: BTreeSet::new(),
            hand_ins: VecDeque::new(),
            taken: 0,
            failed: Vec::new(),
            classes: BTreeMap::new(),
            receipt: Receipt::default(),
            now,
        })
    }

    fn sort(&mut self, found: Found, store: &mut Store) {
        self.excerpts.note_link(found.line);
        if found.route.is_ok() && !self.met.insert(found.address.to_ascii_lowercase()) {
            return;
        }
        let cause = match &found.route {
            Ok(Route::HandIn(hand_in)) => {
                return self.hand_ins.push_back((found.line, *hand_in.clone()));
            }
            Ok(Route::Lesson(lesson, None) | Route::Keep(lesson)) => {
                return self.keep(lesson, store);
            }
            Ok(Route::Lesson(..) | Route::Play(Target::Lesson(_))) => Cause::AddressBar,
            Ok(Route::Review(id)) if id.is_of_lesson() => Cause::AddressBar,
            Ok(Route::Play(_)) => Cause::NotAHandIn,
            Err(Problem::Link(Fault::Newer)) => Cause::Newer,
            Err(Problem::Link(Fault::Damaged)) => Cause::Damaged,
            // Another page of the app's, or of another site's.
            Ok(_) | Err(_) => return,
        };
        self.failed.push((found, cause));
    }

    fn keep(&mut self, lesson: &Lesson, store: &mut Store) {
        let saved = shelf::keep(store, lesson, self.now);
        self.receipt.new_lessons += usize::from(saved.is_some());
        self.receipt.in_memory += usize::from(saved == Some(Saved::Held));
        self.class(lesson.id(), store);
    }

    fn take(&mut self, new: HandIn, store: &mut Store) -> Result<Taken, Cause> {
        let id = new.lesson().ok_or(Cause::NotAHandIn)?;
        let class = self.class(id, store).ok_or(Cause::NoLesson)?;
        new.replay(&class.lesson).ok_or(Cause::IllegalMoves)?;
        let (pupil, work) = (new.pupil(), &mut class.work);
        let mut own = work.iter().filter(|(who, _)| *who == pupil).peekable();
        let has_name = own.peek().is_some();
        if own.any(|(_, other)| other.continues(&new)) {
            return Ok(Taken::Known);
        }
        let is_earlier =
            |(who, other): &mut (PupilId, HandIn)| *who == pupil && new.continues(other);
        let earlier = Vec::from_iter(work.extract_if(.., is_earlier));
        let fate = if !earlier.is_empty() {
            Taken::Further
        } else if work.len() >= MOST_PUPILS {
            return Err(Cause::ClassFull);
        } else if has_name {
            Taken::Namesake
        } else {
            Taken::New
        };
        work.push((pupil, new.clone()));
        // An earlier stage stays on the disk until what continues it is there.
        if store.commit(Entry::Result(new.into())) == Saved::Held {
            self.receipt.in_memory += 1;
        } else {
            for (_, stage) in earlier {
                store.remove(&Entry::Result(stage.into()).key());
            }
        }
        Ok(fate)
    }

    fn class(&mut self, id: LessonId, store: &Store) -> Option<&mut Class> {
        if !self.classes.contains_key(&id) {
            let lesson = shelf::lesson(store, id)?.lesson;
            let stored = shelf::hand_ins(store, id).into_values();
            let work = stored.map(|one| (one.pupil(), one)).collect();
            self.receipt.lessons.push(lesson.clone());
            self.classes.insert(id, Class { lesson, work });
        }
        self.classes.get_mut(&id)
    }

    /// Lists a link that failed, unless it is the shortened label of another, or its second copy.
    fn report(&mut self, link: Found, cause: Cause) {
        let start = link.address.to_ascii_lowercase();
        let code = start.rsplit('/').next().unwrap_or_default();
        if link.route.is_err() && code.len() >= TELLING_DIGITS {
            let next = self.met.range(start.clone()..).next();
            if next.is_some_and(|address| address.starts_with(&start)) {
                return;
            }
            self.met.insert(start);
        }
        self.receipt.unread.push(Unread {
            cause,
            line: link.line,
            about: self.excerpts.around(link.line),
        });
    }
}

impl Job for Intake {
    type Output = Receipt;

    fn step(&mut self, store: &mut Store) -> Option<Receipt> {
        if let Some(found) = self.links.next() {
            self.sort(found, store);
        } else if let Some((line, hand_in)) = self.hand_ins.pop_front() {
            self.taken += 1;
            let about = hand_in.name().to_owned();
            match self.take(hand_in, store) {
                Ok(fate) => self.receipt.taken.push((about, fate)),
                Err(cause) => self.receipt.unread.push(Unread { cause, line, about }),
            }
        } else {
            for (link, cause) in std::mem::take(&mut self.failed) {
                self.report(link, cause);
            }
            return Some(std::mem::take(&mut self.receipt));
        }
        None
    }

    /// Finding the links counts for a quarter.
    fn progress(&self) -> f64 {
        let taken = self.taken as f64 / (self.taken + self.hand_ins.len()).max(1) as f64;
        0.25 * self.links.progress() + 0.75 * taken
    }
}
