//! The words by which a teacher can find a link in what they have pasted.

use crate::record::is_code_digit;

/// The most characters that are quoted of the words before a link, and of the link.
const WORDS: usize = 50;
const LINK: usize = 30;

pub(super) struct Excerpts(Vec<Line>);

struct Line {
    text: String,
    has_link: bool,
}

impl Excerpts {
    pub fn of(pasted: &str) -> Self {
        let line = |line: &str| Line {
            text: line.trim_matches(['>', '|', ' ', '\t']).into(),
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

    /// How a line's link begins, after the words that may name its sender. If it has none, those
    /// above it are quoted, unless they belong to another link.
    pub fn around(&self, line: usize) -> String {
        let Some((own, above)) = self.0.get(..line).and_then(<[Line]>::split_last) else {
            return String::new();
        };
        let Some(at) = own.text.find("http") else {
            return first(&own.text, WORDS);
        };
        let (before, link) = (&own.text[..at], first(&own.text[at..], LINK));
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        let is_loose = |line: &&Line| !line.has_link && !line.text.chars().all(is_code_digit);
        match (above.iter().rfind(|line| has_words(&line.text))).filter(is_loose) {
            Some(words) if before.is_empty() => format!("{} … {link}", first(&words.text, WORDS)),
            _ => {
                let earlier = before.chars().count().saturating_sub(WORDS);
                before.chars().skip(earlier).chain(link.chars()).collect()
            }
        }
    }
}

fn first(text: &str, count: usize) -> String {
    text.chars().take(count).collect()
}
