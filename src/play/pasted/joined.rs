//! Pasted text without the spaces and quoting that wrapping may have put in a link.

use super::escapes::{is_gap, unescaped};

pub struct Joined {
    pub text: String,
    /// Where something was taken out, in order.
    gaps: Vec<usize>,
    /// Where each line ended.
    line_ends: Vec<usize>,
}

impl Joined {
    pub fn of(pasted: &str) -> Self {
        let (mut text, mut gaps, mut line_ends) = (String::new(), Vec::new(), Vec::new());
        let pasted = unescaped(pasted);
        let mut signs = pasted.chars().peekable();
        while let Some(sign) = signs.next() {
            if sign == '\n' {
                line_ends.push(text.len());
            }
            let is_left_out = match sign {
                '=' => signs.peek().is_some_and(char::is_ascii_whitespace) && !ends_field(&text),
                _ => u8::try_from(sign).is_ok_and(is_gap),
            };
            if !is_left_out {
                text.push(sign);
            } else if gaps.last() != Some(&text.len()) {
                gaps.push(text.len());
            }
        }
        Self {
            text,
            gaps,
            line_ends,
        }
    }

    /// The line that has this place, from 1.
    pub fn line(&self, at: usize) -> usize {
        1 + self.line_ends.partition_point(|end| *end <= at)
    }

    /// A part of the text, with a space or a line's end at each gap.
    pub fn spaced(&self, start: usize, end: usize) -> String {
        let (mut text, mut from) = (String::new(), start);
        for &gap in self.gaps_between(start, end) {
            text += &self.text[from..gap];
            let ends_line = self.line_ends.binary_search(&gap).is_ok();
            text.push(if ends_line { '\n' } else { ' ' });
            from = gap;
        }
        text + &self.text[from..end]
    }

    pub fn has_gap_before(&self, at: usize) -> bool {
        self.gaps.binary_search(&at).is_ok()
    }

    /// Whether a word begins here that is not a part of some other address's path.
    pub fn begins_word(&self, at: usize) -> bool {
        let is_within = |before: char| before.is_ascii_alphanumeric() || before == '/';
        !self.text[..at].ends_with(is_within) || self.has_gap_before(at)
    }

    /// The gaps that lie strictly between two places.
    pub fn gaps_between(&self, start: usize, end: usize) -> &[usize] {
        let later = &self.gaps[self.gaps.partition_point(|gap| *gap <= start)..];
        &later[..later.partition_point(|gap| *gap < end)]
    }

    /// The end of the characters from `start` on that belong, or of the first `most` of them.
    pub fn end_of_run(&self, start: usize, most: usize, belongs: impl Fn(char) -> bool) -> usize {
        let signs = self.text[start..].chars().take(most);
        let run = signs.take_while(|sign| belongs(*sign));
        start + run.map(char::len_utf8).sum::<usize>()
    }

    /// Whether these words come next, in small letters or capitals.
    pub fn has_at(&self, at: usize, words: &str) -> bool {
        let next = self.text.get(at..at + words.len());
        next.is_some_and(|next| next.eq_ignore_ascii_case(words))
    }
}

/// An `=` after `?letters` is the link's own. Any other at a row's end is a mail's mark of the break.
fn ends_field(text: &str) -> bool {
    let before_name = text.trim_end_matches(|sign: char| sign.is_ascii_alphabetic());
    before_name.ends_with(['?', '&'])
}
