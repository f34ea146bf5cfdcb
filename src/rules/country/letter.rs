/// A capital letter, A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(u8);

impl Letter {
    /// The letter for a character of A–Z or a–z.
    pub fn new(character: char) -> Option<Self> {
        character
            .is_ascii_alphabetic()
            .then(|| Self(character.to_ascii_uppercase() as u8))
    }

    /// The capital.
    pub fn as_char(self) -> char {
        self.0 as char
    }

    /// The first three of at least three letters of a–z.
    pub(super) fn first_three(letters: &str) -> [Self; 3] {
        [0, 1, 2].map(|at| Self(letters.as_bytes()[at].to_ascii_uppercase()))
    }
}
