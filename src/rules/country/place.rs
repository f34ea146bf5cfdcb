use super::{Country, Letter};

/// Three letters, and the countries that they stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    letters: [Letter; 3],
    countries: Vec<Country>,
}

impl Place {
    /// A place as a save or a link holds it. The letters are not checked against the names, which
    /// may change.
    pub(crate) fn new(mut letters: [Letter; 3], countries: Vec<Country>) -> Self {
        letters.sort_unstable();
        Self { letters, countries }
    }

    /// The letters in alphabetical order: in their own order, some countries' spell slurs.
    pub fn letters(&self) -> [Letter; 3] {
        self.letters
    }

    /// The countries meant: one for a name, perhaps several for the start of one.
    pub fn countries(&self) -> &[Country] {
        &self.countries
    }
}
