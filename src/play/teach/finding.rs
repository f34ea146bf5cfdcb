//! Finding links in text that has been through a chat, a mail program or a learning platform.

use crate::play::escapes::{is_gap, unescaped};
use crate::record::{HAND_IN_LIMIT, is_code_digit};

/// The most rows that one link may have been wrapped into.
const MOST_ROWS: usize = 1000;
/// A run of digits this long is meant as a code, whatever comes before its page's name.
const SURELY_A_CODE: usize = 20;
/// The most digits that what follows a link with no gap may add to it, as `https` adds five.
const MOST_RUN_ON: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lesson,
    HandIn,
    /// A challenge or a class link.
    Board,
    /// A pupil's place in a lesson, as their address bar has it.
    Place,
}

/// What comes before a code. Lessons are first, so that they are there for their hand-ins.
const PAGES: [(&str, Kind); 6] = [
    ("lesson/", Kind::Lesson),
    ("teach/keep/", Kind::Lesson),
    ("hand-in/", Kind::HandIn),
    // As Proofpoint's redirect spells it.
    ("hand-2din_", Kind::HandIn),
    ("play/", Kind::Board),
    ("review/lesson-", Kind::Place),
];

/// A link, whose code may go on over several rows.
#[derive(Debug)]
pub struct Found {
    pub kind: Kind,
    /// Where it begins, from 1.
    pub line: usize,
    /// Whether it is ours even if its code cannot be read. Other sites have a `lesson/` too.
    pub is_sure: bool,
    /// All the digits that follow, which may run on into the next words.
    digits: String,
    /// Where the code may end: at each gap, or just short of the last. Only its checksum can tell.
    ends: Vec<usize>,
}

impl Found {
    /// One of the things that its code may be, beginning with its first row. There is at least one.
    pub fn reading(&self, number: usize) -> Option<&str> {
        self.digits.get(..*self.ends.get(number)?)
    }
}

pub fn links(pasted: &str) -> Vec<Found> {
    let text = Joined::of(&unescaped(pasted));
    let mut found = Vec::new();
    for (page, kind) in PAGES {
        let starts = text.letters.match_indices(page);
        found.extend(starts.map(|(at, _)| text.link(kind, at, at + page.len())));
    }
    found
}

/// The targets of a copied page's links that its plain text does not spell out.
pub fn hidden_links<'a>(html: &'a str, plain: &str) -> Vec<&'a str> {
    let starts = html.split("href=").skip(1);
    let targets = starts.filter_map(|rest| rest.split(['"', '\'']).nth(1));
    let is_ours = |target: &&str| links(target).iter().any(|link| link.is_sure);
    targets
        .filter(is_ours)
        .filter(|target| !plain.contains(target))
        .collect()
}

/// Text in small letters, without the spaces and quoting that wrapping may have put in a link.
struct Joined {
    letters: String,
    /// Where something was taken out, and where that was a line's end.
    gaps: Vec<usize>,
    lines: Vec<usize>,
}

impl Joined {
    fn of(text: &str) -> Self {
        let (mut letters, mut gaps, mut lines) = (String::new(), Vec::new(), Vec::new());
        // No link has a character beyond ASCII.
        let ascii = |sign: char| u8::try_from(sign).ok().filter(u8::is_ascii);
        for byte in text.chars().map(|sign| ascii(sign).unwrap_or(b'?')) {
            if byte == b'\n' {
                lines.push(letters.len());
            }
            if !is_gap(byte) {
                letters.push(byte.to_ascii_lowercase().into());
            } else if gaps.last() != Some(&letters.len()) {
                gaps.push(letters.len());
            }
        }
        Self {
            letters,
            gaps,
            lines,
        }
    }

    fn link(&self, mut kind: Kind, page: usize, code: usize) -> Found {
        let rest = self.letters[code..].chars().take(HAND_IN_LIMIT);
        // A review's address has no code, but the ids of a lesson and a pupil.
        let belongs = |sign: &char| match kind {
            Kind::Place => sign.is_ascii_digit() || *sign == '-',
            _ => is_code_digit(*sign),
        };
        let mut digits = String::from_iter(rest.take_while(belongs));
        let later = &self.gaps[self.gaps.partition_point(|gap| *gap <= code)..];
        let within = later.iter().map(|gap| gap - code).take(MOST_ROWS);
        let mut ends = Vec::from_iter(within.take_while(|end| *end < digits.len()));
        ends.extend((0..=digits.len()).rev().take(1 + MOST_RUN_ON));
        if kind == Kind::Lesson
            && ends[0] >= SURELY_A_CODE
            && let Some(pupil) = pupil_in(&self.letters[code + ends[0]..])
        {
            // The pupil tells one such address from another.
            digits.replace_range(ends[0].., pupil);
            (kind, ends) = (Kind::Place, vec![digits.len()]);
        }
        Found {
            kind,
            line: 1 + self.lines.partition_point(|end| *end <= page),
            is_sure: self.letters[..page].ends_with("#/") || ends[0] >= SURELY_A_CODE,
            digits,
            ends,
        }
    }
}

/// The pupil's id, if a slash and one come next. The parts of a date are too short for it.
fn pupil_in(after_code: &str) -> Option<&str> {
    let rest = after_code.strip_prefix('/')?;
    let length = rest.bytes().take_while(u8::is_ascii_digit).count();
    (length > 4).then(|| &rest[..length])
}
