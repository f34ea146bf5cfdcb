//! A language, as settings and links name it.

/// One line a language: its tag, its own name, its locales and its small words, with `|` between them.
const SHIPPED: &str = include_str!("../../locales/languages.txt");

/// A tag of two or three small letters. It may be that of a language which only a later version has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language([u8; 3]);

impl Language {
    pub const ENGLISH: Self = Self(*b"en ");

    pub fn parse(tag: &str) -> Option<Self> {
        let letters = match *tag.as_bytes() {
            [one, two] => [one, two, b' '],
            [one, two, three] => [one, two, three],
            _ => return None,
        };
        let is_tag = tag.bytes().all(|byte| byte.is_ascii_lowercase());
        is_tag.then_some(Self(letters))
    }

    /// Those that this version has, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        let lines = SHIPPED.lines();
        lines.filter_map(|line| Self::parse(line.split('|').next()?))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.trim_ascii_end()).unwrap_or_default()
    }

    pub fn is_shipped(self) -> bool {
        self.field(0).is_some()
    }

    /// What it calls itself, such as "Español".
    pub fn own_name(self) -> &'static str {
        self.field(1).unwrap_or_default()
    }

    /// Whose plurals, numbers and dates it uses, such as `en-GB`.
    pub fn locale(self) -> &'static str {
        let locales = self.field(2).unwrap_or_default();
        locales.split(' ').next().unwrap_or_default()
    }

    fn field(self, at: usize) -> Option<&'static str> {
        let is_own = |line: &&str| line.split('|').next() == Some(self.as_str());
        SHIPPED.lines().find(is_own)?.split('|').nth(at)
    }
}
