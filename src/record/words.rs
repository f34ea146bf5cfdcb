//! The small pieces that every text form is made of.

use std::fmt::Write;

/// The words of a line, in order.
pub type Words<'a> = std::str::Split<'a, char>;

/// A setting with a few values, each written as one word.
pub trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(Self, &str)];

    fn word(self) -> &'static str {
        Self::WORDS[usize::from(self.index())].1
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS
            .iter()
            .find(|(_, known)| *known == word)
            .map(|(value, _)| *value)
    }

    /// Its place in the list, which is how a link writes it.
    fn index(self) -> u8 {
        Self::WORDS
            .iter()
            .take_while(|(value, _)| *value != self)
            .count() as u8
    }

    fn from_index(index: u8) -> Option<Self> {
        Self::WORDS.get(usize::from(index)).map(|(value, _)| *value)
    }
}

impl Word for bool {
    const WORDS: &[(Self, &str)] = &[(false, "off"), (true, "on")];
}

/// A whole number in plain digits.
pub fn number<T: TryFrom<u64>>(word: &str) -> Option<T> {
    digits(word)?.try_into().ok()
}

fn digits(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Any text as one word of ASCII, which survives every editor's encoding.
pub fn escape(text: &str) -> String {
    let mut word = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || b"-_.,:=".contains(&byte) {
            word.push(byte.into());
        } else {
            let _ = write!(word, "%{byte:02X}");
        }
    }
    word
}

/// Undoes percent-escapes, if they spell valid text.
pub fn unescape(word: &str) -> Option<String> {
    let mut text = Vec::new();
    let mut bytes = word.bytes();
    while let Some(byte) = bytes.next() {
        let mut digit = || char::from(bytes.next()?).to_digit(16);
        text.push(if byte == b'%' {
            (digit()? * 16 + digit()?) as u8
        } else {
            byte
        });
    }
    String::from_utf8(text).ok()
}

/// Adds `item` to a list, with the separator before it unless it is the first.
pub fn push_item(list: &mut String, separator: char, item: &str) {
    if !list.is_empty() {
        list.push(separator);
    }
    list.push_str(item);
}

/// The value of the next word, which must be `key=value`.
pub fn field<'a>(words: &mut Words<'a>, key: &str) -> Option<&'a str> {
    words.next()?.strip_prefix(key)?.strip_prefix('=')
}

/// Two players' names as one word.
pub fn write_names([one, two]: &[String; 2]) -> String {
    format!("{}/{}", escape(one), escape(two))
}

pub fn read_names(word: &str) -> Option<[String; 2]> {
    let (one, two) = word.split_once('/')?;
    Some([unescape(one)?, unescape(two)?])
}
