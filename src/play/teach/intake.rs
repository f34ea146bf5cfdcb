//! Taking in the hand-ins and the lessons in some text, a step at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::receipt::{Cause, Receipt, Taken, Unread};
use super::{MOST_PUPILS, PASTE_LIMIT, Roll, shelf};
use crate::play::pasted::{Found, Links};
use crate::play::transfer::Job;
use crate::play::{Now, Problem, Route, Saved, Store, Target};
use crate::record::{Entry, Fault, HandIn, Lesson, LessonId};

/// A code that is cut to this many digits still belongs to one link.
const TELLING_DIGITS: usize = 6;
/// The characters that are quoted of a link with no words before it.
const QUOTED: usize = 30;

pub struct Intake {
    links: Links,
    /// The addresses that have been met, in small letters.
    met: BTreeSet<String>,
    /// Each with its line. They wait until the whole text is read, since their lesson may come last.
    hand_ins: VecDeque<(usize, HandIn)>,
    taken: usize,
    /// So do the links that are no hand-in, since one may be the label of a later link.
    failed: Vec<(Found, Cause)>,
    /// Each is read from the store once for the whole paste.
    classes: BTreeMap<LessonId, (Lesson, Roll)>,
    receipt: Receipt,
    now: Now,
}

impl Intake {
    /// `None` if the text is longer than [`PASTE_LIMIT`].
    pub fn new(pasted: &str, now: Now) -> Option<Self> {
        (pasted.len() <= PASTE_LIMIT).then(|| Self {
            links: Links::in_text(pasted),
            met: BTreeSet::new(),
            hand_ins: VecDeque::new(),
            taken: 0,
            failed: Vec::new(),
            classes: BTreeMap::new(),
            receipt: Receipt::default(),
            now,
        })
    }

    fn classify(&mut self, found: Found, store: &mut Store) {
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
            Err(_) if found.is_hand_in() || found.is_lesson() => Cause::Damaged,
            // Another page of the app's, another site's, or a mail's own long word.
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
        let (lesson, roll) = self.class(id, store).ok_or(Cause::NoLesson)?;
        new.replay(lesson).ok_or(Cause::IllegalMoves)?;
        let fate = roll.fate(&new);
        match fate {
            Taken::Known => return Ok(fate),
            Taken::New | Taken::Namesake if roll.iter().count() >= MOST_PUPILS => {
                return Err(Cause::ClassFull);
            }
            Taken::New | Taken::Namesake | Taken::Further => {}
        }
        let earlier = roll.add(new.clone());
        // An earlier stage stays on the disk until what continues it is there.
        if store.commit(Entry::Result(new.into())) == Saved::Held {
            self.receipt.in_memory += 1;
        } else {
            for stage in earlier {
                store.remove(&Entry::Result(stage.into()).key());
            }
        }
        Ok(fate)
    }

    fn class(&mut self, id: LessonId, store: &Store) -> Option<&mut (Lesson, Roll)> {
        if !self.classes.contains_key(&id) {
            let lesson = shelf::lesson(store, id)?.lesson;
            self.receipt.lessons.push(lesson.clone());
            self.classes
                .insert(id, (lesson, shelf::hand_ins(store, id)));
        }
        self.classes.get_mut(&id)
    }

    /// Lists a link that failed, unless it is the shortened label of another, or its second copy.
    fn report(&mut self, link: Found, cause: Cause) {
        let start = link.address.to_ascii_lowercase();
        if link.route.is_err() && link.code().len() >= TELLING_DIGITS {
            let next = self.met.range(start.clone()..).next();
            if next.is_some_and(|address| address.starts_with(&start)) {
                return;
            }
            self.met.insert(start);
        }
        self.receipt.unread.push(Unread {
            cause,
            line: link.line,
            about: match link.words.is_empty() {
                true => link.address.chars().take(QUOTED).collect(),
                false => link.words,
            },
        });
    }
}

impl Job for Intake {
    type Output = Receipt;

    fn step(&mut self, store: &mut Store) -> Option<Receipt> {
        if let Some(found) = self.links.next() {
            self.classify(found, store);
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
