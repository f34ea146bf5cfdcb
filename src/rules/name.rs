use super::spelling::plain;

/// A player's name in Classic Crossout: words of A–Z, each with a capital initial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why some text is not a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    /// There are no letters.
    Empty,
    /// It has this many characters, which is more than [`Name::LONGEST`].
    TooLong(usize),
    /// It has a character other than a letter or a space.
    Character {
        /// The first such character.
        found: char,
        /// The same name in plain letters, where there is one.
        plain: Option<Name>,
    },
}

impl Name {
    /// The most characters that a name may have.
    pub const LONGEST: usize = 40;

    /// Checks a typed name, and tidies its capitals and spaces.
    #[doc(alias = "getName")]
    pub fn parse(typed: &str) -> Result<Self, NameError> {
        let is_stray = |found: &char| !found.is_ascii_alphabetic() && !found.is_whitespace();
        if let Some(found) = typed.chars().find(is_stray) {
            let plain = plain_spelling(typed).and_then(|plain| Self::parse(&plain).ok());
            return Err(NameError::Character { found, plain });
        }
        let mut name = String::new();
        for word in typed.split_whitespace() {
            if !name.is_empty() {
                name.push(' ');
            }
            name += &word[..1].to_ascii_uppercase();
            name += &word[1..].to_ascii_lowercase();
        }
        match name.len() {
            0 => Err(NameError::Empty),
            1..=Self::LONGEST => Ok(Self(name)),
            length => Err(NameError::TooLong(length)),
        }
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn plain_spelling(typed: &str) -> Option<String> {
    let mut spelling = String::new();
    for character in typed.chars() {
        spelling += match character {
            '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => "",
            '-' | '‐'..='—' | '.' | ',' | '_' => " ",
            space if space.is_whitespace() => " ",
            letter => plain(letter)?,
        };
    }
    Some(spelling)
}
