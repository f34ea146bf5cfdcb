use super::named::countries;
use super::{Country, CountryName};

/// Why some text gives no letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// Fewer than three letters were typed; up to four countries that begin with them.
    TooShort(Vec<Country>),
    /// No country begins so; the nearest, if any is near, three at most.
    Unknown(Vec<Country>),
}

/// Why some text is no country, with any that it may have meant under the names that are like it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypingError {
    /// Fewer than three letters were typed; up to four names that begin with them.
    TooShort(Vec<CountryName>),
    /// No country begins so; the nearest names, if any is near, three at most.
    Unknown(Vec<CountryName>),
    /// It is not written in the Latin alphabet.
    OtherAlphabet,
    /// A whole name is wanted, and this is at most the start of one.
    NotWhole,
}

impl From<TypingError> for PlaceError {
    fn from(error: TypingError) -> Self {
        match error {
            TypingError::TooShort(near) => Self::TooShort(countries(&near)),
            TypingError::Unknown(near) => Self::Unknown(countries(&near)),
            TypingError::OtherAlphabet => Self::TooShort(Vec::new()),
            TypingError::NotWhole => Self::Unknown(Vec::new()),
        }
    }
}
