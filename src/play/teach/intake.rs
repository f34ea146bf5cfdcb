//! Taking in the hand-ins and the lessons in some text, a step at a time.

use super::finding::{self, Found, Kind};
use super::{MOST_PUPILS, PASTE_LIMIT, shelf};
use crate::play::transfer::Job;
use crate::play::{Now, Saved, Store};
use crate::record::{Entry, Fault, HandIn, Lesson, LessonId, PupilId, is_code_digit};

/// A code that is cut to this many digits still belongs to one link.
const TELLING_DIGITS: usize = 6;
/// The characters of a line that help the teacher to find it.
const EXCERPT: usize = 40;

/// What became of a hand-in that could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    New,
    /// It has replaced the one that it continues.
    Further,
    /// It is here already, or one that continues it is.
    Known,
    /// It is kept beside a different one under the same name.
    Namesake,
}

/// Why a link adds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Damaged,
    Newer,
    NoLesson,
    IllegalMoves,
    /// Its lesson has [`MOST_PUPILS`] already.
    ClassFull,
    /// It is a challenge, a class link, or the reply to a challenge.
    NotAHandIn,
    /// It is the address of the page on which a pupil plays or hands in, which holds no moves.
    AddressBar,
}

impl Cause {
    pub const ALL: [Self; 7] = [
        Self::Damaged,
        Self::Newer,
        Self::NoLesson,
        Self::IllegalMoves,
        Self::ClassFull,
        Self::NotAHandIn,
        Self::AddressBar,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub cause: Cause,
    /// From 1.
    pub line: usize,
    /// The pupil's name if the link gives it, or else some words by which to find it.
    pub about: String,
}

/// What came of a paste. A link that it has twice counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// Each hand-in's name and fate.
    pub taken: Vec<(String, Taken)>,
    /// The lessons that those belong to, or whose own links were there.
    pub lessons: Vec<Lesson>,
    /// How many of the lessons were not on this device.
    pub new_lessons: usize,
    /// How many hand-ins and lessons storage refused, so that only this tab has them.
    pub in_memory: usize,
    pub unread: Vec<Unread>,
}

impl Receipt {
    pub fn count(&self, fate: Taken) -> usize {
        self.taken.iter().filter(|(_, one)| *one == fate).count()
    }
}

/// A lesson and its hand-ins, which are read from the store once for the whole paste.
struct Class {
    id: LessonId,
    lesson: Lesson,
    work: Vec<(PupilId, HandIn)>,
}

pub struct Intake {
    lines: Vec<String>,
    links: Vec<Found>,
    done: usize,
    /// Which of the next link's readings is to be tried.
    reading: usize,
    /// The codes that were read, and the links that were not.
    codes: Vec<String>,
    failed: Vec<(usize, Cause)>,
    classes: Vec<Class>,
    receipt: Receipt,
    now: Now,
}

impl Intake {
    /// `None` if the text is longer than [`PASTE_LIMIT`].
    pub fn new(pasted: &str, now: Now) -> Option<Self> {
        let excerpt = |line: &str| line.trim().chars().take(EXCERPT).collect();
        (pasted.len() <= PASTE_LIMIT).then(|| Self {
            lines: pasted.lines().map(excerpt).collect(),
            links: finding::links(pasted),
            done: 0,
            reading: 0,
            codes: Vec::new(),
            failed: Vec::new(),
            classes: Vec::new(),
            receipt: Receipt::default(),
            now,
        })
    }

    /// An error means that this is not the link's code, or not one that can be read.
    fn read(&mut self, kind: Kind, code: &str, store: &mut Store) -> Result<(), Cause> {
        let cause = |fault| match fault {
            Fault::Damaged => Cause::Damaged,
            Fault::Newer => Cause::Newer,
        };
        if self.codes.iter().any(|known| known == code) {
            return Ok(());
        }
        match kind {
            Kind::Board => return Err(Cause::NotAHandIn),
            Kind::Place => return Err(Cause::AddressBar),
            Kind::Lesson => {
                let lesson = Lesson::read(code).map_err(cause)?;
                let saved = shelf::keep(store, &lesson, self.now);
                self.receipt.new_lessons += usize::from(saved.is_some());
                self.receipt.in_memory += usize::from(saved == Some(Saved::Held));
                self.class(lesson.id(), store);
            }
            Kind::HandIn => {
                let hand_in = HandIn::read(code).map_err(cause)?;
                let name = hand_in.name().to_owned();
                match self.take(hand_in, store) {
                    Ok(fate) => self.receipt.taken.push((name, fate)),
                    Err(cause) => self.receipt.unread.push(Unread {
                        cause,
                        line: self.links[self.done].line,
                        about: name,
                    }),
                }
            }
        }
        self.codes.push(code.into());
        Ok(())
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
        if self.classes.iter().all(|class| class.id != id) {
            let lesson = shelf::lesson(store, &id.to_string())?.lesson;
            let stored = shelf::hand_ins(store, &id.to_string()).into_iter();
            let work = stored.map(|(_, one)| (one.pupil(), one)).collect();
            self.receipt.lessons.push(lesson.clone());
            self.classes.push(Class { id, lesson, work });
        }
        self.classes.iter_mut().find(|class| class.id == id)
    }

    /// Lists a link that failed, unless it is the shortened label of another, or its second copy.
    fn report(&mut self, at: usize, cause: Cause) {
        let link = &self.links[at];
        let start = link.reading(0).unwrap_or_default();
        if start.len() >= TELLING_DIGITS {
            if self.codes.iter().any(|code| code.starts_with(start)) {
                return;
            }
            self.codes.push(start.into());
        }
        self.receipt.unread.push(Unread {
            cause,
            line: link.line,
            about: self.context(link.line),
        });
    }

    /// How a line begins. A bare link looks like any other, so the words above it are quoted too,
    /// unless they belong to another link.
    fn context(&self, line: usize) -> String {
        let own = self.lines.get(line - 1).cloned().unwrap_or_default();
        let above = self.lines.iter().enumerate().take(line - 1);
        let mut words = above.filter(|(_, text)| text.contains(char::is_alphabetic));
        let is_loose = |(at, text): &(usize, &String)| {
            !text.chars().all(is_code_digit) && self.links.iter().all(|link| link.line != at + 1)
        };
        if own.starts_with("http")
            && let Some((_, words)) = words.next_back().filter(is_loose)
        {
            return format!("{words} … {own}");
        }
        own
    }
}

impl Job for Intake {
    type Output = Receipt;

    fn step(&mut self, store: &mut Store) -> Option<Receipt> {
        let Some(link) = self.links.get(self.done) else {
            for (at, cause) in std::mem::take(&mut self.failed) {
                self.report(at, cause);
            }
            return Some(std::mem::take(&mut self.receipt));
        };
        let (kind, is_sure) = (link.kind, link.is_sure);
        let code = link.reading(self.reading).unwrap_or_default().to_owned();
        let may_go_on = link.reading(self.reading + 1).is_some();
        match self.read(kind, &code, store) {
            Err(Cause::Damaged) if may_go_on => {
                self.reading += 1;
                return None;
            }
            Err(cause) if is_sure => self.failed.push((self.done, cause)),
            Ok(()) | Err(_) => {}
        }
        (self.done, self.reading) = (self.done + 1, 0);
        None
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.links.len().max(1) as f64
    }
}
