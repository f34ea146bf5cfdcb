//! The table that `xtask/countries` generates from CLDR, whose notice is in `CLDR-LICENSE.txt`.
//!
//! A line is a code, `*` for a member of the United Nations or else a space, and names with `|`
//! between them, the usual one first. `=` begins an abbreviation of the name before it.

const TABLE: &str = include_str!("table.txt");
const MARKS: [char; 2] = ['*', ' '];

/// A country or territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country(&'static str);

impl Country {
    /// Every country that may be typed, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.lines().map(Self)
    }

    /// The country with this code: ISO 3166-1 alpha-2, `XK`, or `ENG`, `SCT`, `WLS`, `NIR`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|country| country.0.starts_with(code) && country.code() == code)
    }

    /// The code by which saves and links know it.
    pub fn code(self) -> &'static str {
        self.0.split_once(MARKS).unwrap_or_default().0
    }

    /// Its English name.
    pub fn name(self) -> &'static str {
        self.english_names().split('|').next().unwrap_or_default()
    }

    /// Its flag as an emoji. Northern Ireland has none of its own, and gets the United Kingdom's.
    pub fn flag(self) -> String {
        let spell = |code: &str, a: char| -> String {
            let shift = |letter| char::from_u32(a as u32 + u32::from(letter - b'A'));
            code.bytes().filter_map(shift).collect()
        };
        match self.code() {
            "NIR" => spell("GB", '🇦'),
            // A black flag, then "gb" and the code in invisible tag letters, then an end tag.
            code if code.len() == 3 => [
                "🏴\u{e0067}\u{e0062}",
                &spell(code, '\u{e0061}'),
                "\u{e007f}",
            ]
            .concat(),
            code => spell(code, '🇦'),
        }
    }

    pub(crate) fn is_un_member(self) -> bool {
        self.0[self.code().len()..].starts_with('*')
    }

    pub(super) fn english_names(self) -> &'static str {
        &self.0[self.code().len() + 1..]
    }
}
