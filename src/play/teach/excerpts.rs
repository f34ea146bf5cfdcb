//! The words by which a teacher can find a link in what they have pasted.

use crate::record::is_code_digit;

/// The characters of a line that are quoted.
const LENGTH: usize = 40;

pub(super) struct Excerpts(Vec<Line>);

struct Line {
    start: String,
    has_link: bool,
}

impl Excerpts {
    pub fn of(pasted: &str) -> Self {
        let line = |line: &str| Line {
            start: line.trim().chars().take(LENGTH).collect(),
            has_link: false,
        };
        Self(pasted.lines().map(line).collect())
    }

    /// Lines are numbered from 1.
    pub fn note_link(&mut self, line: usize) {
        if let Some(line) = self.0.get_mut(line - 1) {
            line.has_link = true;
        }
    }

    /// How a line begins. A bare link looks like any other, so the words above it are quoted too,
    /// unless they belong to another link.
    pub fn around(&self, line: usize) -> String {
        let Some((own, above)) = self.0.get(..line).and_then(<[Line]>::split_last) else {
            return String::new();
        };
        let words = (above.iter()).rfind(|line| line.start.contains(char::is_alphabetic));
        let is_loose = |line: &&Line| !line.has_link && !line.start.chars().all(is_code_digit);
        match words.filter(is_loose) {
            Some(words) if own.start.starts_with("http") => {
                format!("{} … {}", words.start, own.start)
            }
            _ => own.start.clone(),
        }
    }
}
