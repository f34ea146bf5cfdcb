//! What the live region says.

use std::fmt;

use super::format::sentences;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// A cheer such as "Hit!", which is set in bold. It is often empty.
    pub lead: String,
    pub rest: String,
    /// What is only heard, because the screen shows it elsewhere.
    pub unseen: String,
}

impl Speech {
    pub(super) fn cheer(lead: String, rest: String) -> Self {
        Self {
            lead,
            ..rest.into()
        }
    }

    /// The same, with another sentence after it.
    pub(super) fn then(self, sentence: String) -> Self {
        Self {
            rest: sentences([self.rest, sentence]),
            ..self
        }
    }
}

impl From<String> for Speech {
    fn from(rest: String) -> Self {
        Self {
            rest,
            ..Self::default()
        }
    }
}

/// What is seen of it.
impl fmt::Display for Speech {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&sentences([self.lead.clone(), self.rest.clone()]))
    }
}
