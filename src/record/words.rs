//! The small pieces that every text form is made of.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The words of a line, in order.
pub type Words<'a> = std::str::Split<'a, char>;

/// A setting with a few values, each written as one word.
pub trait Word: Copy + 'static {
    /// Every value, in the order in which links number them.
    const ALL: &[Self];

    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.word() == word)
    }

    fn index(self) -> u8 {
        let is_other = |value: &&Self| value.word() != self.word();
        Self::ALL.iter().take_while(is_other).count() as u8
    }

    fn from_index(index: u8) -> Option<Self> {
        Self::ALL.get(usize::from(index)).copied()
    }
}

impl Word for bool {
    const ALL: &[Self] = &[false, true];

    fn word(self) -> &'static str {
        match self {
            false => "off",
            true => "on",
        }
    }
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
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'-')
        .remove(b'_')
        .remove(b'.')
        .remove(b',')
        .remove(b':')
        .remove(b'=');
    utf8_percent_encode(text, ESCAPED).collect()
}

/// Undoes percent-escapes, if each is whole and they spell valid text.
pub fn unescape(word: &str) -> Option<String> {
    let is_whole = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let text = percent_decode_str(word).decode_utf8().ok()?;
    word.split('%').skip(1).all(is_whole).then(|| text.into())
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

/// The value of the next word if it is `key=value`. Any other word is left to be read.
pub fn optional_field<'a>(words: &mut Words<'a>, key: &str) -> Option<&'a str> {
    let value = field(&mut words.clone(), key)?;
    words.next();
    Some(value)
}

/// A field that is left out when it has its usual value.
pub fn word_or<T: Word>(words: &mut Words, key: &str, usual: T) -> Option<T> {
    optional_field(words, key).map_or(Some(usual), T::from_word)
}

/// Two players' names as one word.
pub fn write_names([one, two]: &[String; 2]) -> String {
    format!("{}/{}", escape(one), escape(two))
}

pub fn read_names(word: &str) -> Option<[String; 2]> {
    let (one, two) = word.split_once('/')?;
    Some([unescape(one)?, unescape(two)?])
}
