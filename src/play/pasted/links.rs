//! Finding links in text that has been through a chat, a mail program or a learning platform.

use super::escapes::unescaped;
use super::found::Found;
use super::joined::Joined;
use super::words;
use crate::play::{Problem, Route};
use crate::record::{Fault, HAND_IN_LIMIT, LINK_LIMIT, Link, is_code_digit};

type IsDigit = fn(char) -> bool;

/// The pages whose address ends with a code.
const CODED_PAGES: [(&str, IsDigit); 4] = [
    ("lesson/", is_code_digit),
    ("teach/keep/", is_code_digit),
    ("hand-in/", is_code_digit),
    ("play/", Link::is_digit),
];
/// The other pages that are sent with no `#/` before them.
const BARE_PAGES: [&str; 3] = ["crossout/", "match/", "teach/"];
/// `#/`, and how a mail filter's redirect spells it.
const MARKS: [&str; 2] = ["#/", "*/"];
/// `/#/` in Proofpoint's older redirect, which has `_` for `/` and `-` for `%`.
const RESPELT_MARK: &str = "_-23_";

/// So many digits are meant as a code. Other sites have a `lesson/` too.
const SURELY_A_CODE: usize = 20;
/// The most digits that the word after a code may add to it, as `https` adds five.
const MOST_RUN_ON: usize = 12;
/// The most words after a code that are all its digits, as a spreadsheet's cells may be.
const MOST_WORDS_AFTER: usize = 40;
/// The most rows of an address that has no code.
const MOST_ROWS: usize = 12;
/// A pupil's id is longer than any part of a date.
const SHORTEST_PUPIL: usize = 5;

/// The links in some text, in order.
pub struct Links {
    joined: Joined,
    /// How far the text has been read.
    at: usize,
    /// Where the text after the last link begins.
    after_link: usize,
}

impl Iterator for Links {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        while let Some(sign) = self.joined.text[self.at..].chars().next() {
            let start = self.at;
            self.at += sign.len_utf8();
            if let Some(mut found) = self.link_at(start) {
                found.words = words::before(&self.joined, self.after_link.min(start), start);
                // The last digits of a damaged code are still unread.
                let gaps = self
                    .joined
                    .gaps_between(self.at - 1, self.at + MOST_RUN_ON + 1);
                self.after_link = gaps.first().copied().unwrap_or(self.at);
                return Some(found);
            }
        }
        None
    }
}

impl Links {
    pub fn in_text(pasted: &str) -> Self {
        Self {
            joined: Joined::of(pasted),
            at: 0,
            after_link: 0,
        }
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.at as f64 / self.joined.text.len().max(1) as f64
    }

    fn link_at(&mut self, start: usize) -> Option<Found> {
        let joined = &self.joined;
        let before = &joined.text[..start];
        let is_marked = MARKS.iter().any(|mark| before.ends_with(mark));
        let is_next = |words: &str| joined.has_at(start, words);
        let is_bare_page = || BARE_PAGES.into_iter().any(is_next) && joined.begins_word(start);
        let is_bare_code =
            || Link::looks_like_code(&joined.text[start..]) && joined.begins_word(start);

        if let Some((page, is_digit)) = CODED_PAGES.into_iter().find(|(page, _)| is_next(page)) {
            let code = start + page.len();
            let is_long = joined.end_of_run(code, SURELY_A_CODE, is_digit) == code + SURELY_A_CODE;
            let found = self.coded(page, start, code, is_digit);
            let is_sure = is_long || (is_marked && !found.is_lesson());
            (found.route.is_ok() || is_sure).then_some(found)
        } else if is_next(RESPELT_MARK) {
            Some(self.respelt(start))
        } else if is_marked || is_bare_page() {
            let is_sure = before.ends_with("#/") && !joined.has_gap_before(start);
            let found = self.plain(start);
            match found.route {
                Ok(Route::Home) => None,
                Err(Problem::NoSuchPage(_)) if !is_sure => None,
                _ => Some(found),
            }
        } else if is_bare_code() {
            let found = self.coded("play/", start, start, Link::is_digit);
            // A chat has long numbers of its own.
            let is_number = !found.address["#/play/".len()..].contains(char::is_alphabetic);
            (found.route.is_ok() || !is_number).then_some(found)
        } else {
            None
        }
    }

    /// A code may go on over many rows, and run on into the next words. Only its checksum can tell
    /// where it ends.
    fn coded(&mut self, page: &str, start: usize, code: usize, is_digit: IsDigit) -> Found {
        let joined = &self.joined;
        let last = joined.end_of_run(code, HAND_IN_LIMIT, is_digit);
        let gaps = joined.gaps_between(code, last);
        let first_row = gaps.first().copied().unwrap_or(last);
        let last_rows = gaps.iter().skip(1).rev().take(MOST_WORDS_AFTER).copied();
        let last_digits = last.saturating_sub(MOST_RUN_ON).max(code)..=last;
        let shortest = *last_digits.start();

        let address = |end: usize| {
            let place = self.pupil_after(end).filter(|_| page == "lesson/");
            format!("#/{page}{}", &joined.text[code..place.unwrap_or(end)])
        };
        let mut ends = [first_row]
            .into_iter()
            .chain(last_digits.rev())
            .chain(last_rows);
        let read = ends.find_map(|end| match Route::parse(&address(end)) {
            Err(problem) if problem != Problem::Link(Fault::Newer) => None,
            route => Some((end, route)),
        });
        let (address, resume, route) = match read {
            Some((end, route)) => (address(end), end, route),
            None => (
                address(first_row),
                shortest,
                Err(Problem::Link(Fault::Damaged)),
            ),
        };
        self.at = self.at.max(resume);
        self.found(start, address, route)
    }

    /// The end of the pupil and the board that a pupil's address bar has after a lesson's code.
    fn pupil_after(&self, code: usize) -> Option<usize> {
        let joined = &self.joined;
        let number_after = |at: usize| {
            let digits = joined.has_at(at, "/").then_some(at + 1)?;
            let end = joined.end_of_run(digits, LINK_LIMIT, |sign| sign.is_ascii_digit());
            Some(*joined.gaps_between(digits, end).first().unwrap_or(&end))
        };
        let pupil = number_after(code).filter(|end| *end > code + SHORTEST_PUPIL)?;
        number_after(pupil).or(Some(pupil))
    }

    /// A mail program may have broken an address over several rows, even after a part that opens.
    fn plain(&self, start: usize) -> Found {
        let joined = &self.joined;
        // The `;` is in the `__;` with which a redirect ends.
        let last = joined.end_of_run(start, LINK_LIMIT, |sign| !matches!(sign, '#' | ';'));
        let ends = joined
            .gaps_between(start, last)
            .iter()
            .copied()
            .chain([last]);
        let mut readings = ends.take(MOST_ROWS).map(|end| {
            let address = format!("#/{}", &joined.text[start..end]);
            (Route::parse(&address), address)
        });
        let mut best = readings.next().expect("the last row has an end");
        let mut so_far = best.clone();
        for next in readings {
            if so_far.0.is_ok() && !goes_on(&so_far.1, &next.1[so_far.1.len()..]) {
                break;
            }
            if next.0.is_ok() {
                best = next.clone();
            }
            so_far = next;
        }
        self.found(start, best.1, best.0)
    }

    fn respelt(&mut self, start: usize) -> Found {
        let path = start + RESPELT_MARK.len();
        let belongs = |sign: char| sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_' | '.');
        self.at = self.joined.end_of_run(path, HAND_IN_LIMIT, belongs);
        let escaped = self.joined.text[path..self.at].replace('-', "%");
        let address = format!("#/{}", unescaped(&escaped.replace('_', "/")));
        self.found(start, address.clone(), Route::parse(&address))
    }

    fn found(&self, start: usize, address: String, route: Result<Route, Problem>) -> Found {
        Found {
            line: self.joined.line(start),
            address,
            route,
            words: String::new(),
        }
    }
}

/// Whether a row is more of an address that already opens.
fn goes_on(address: &str, row: &str) -> bool {
    address.ends_with(['/', '=']) || row.starts_with('/') || row.contains('=')
}
