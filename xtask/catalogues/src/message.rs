use std::collections::BTreeSet;

use polib::message::MessageView;

/// A message with this prefix is written into the page, which must say it when nothing else loads.
pub const SHELL: &str = "shell_";

/// One entry of a PO file.
pub struct Message {
    pub key: String,
    /// The singular, and then the plural if it counts something.
    pub english: Vec<String>,
    pub(crate) translated: Vec<String>,
    pub(crate) has_note: bool,
    pub(crate) is_fuzzy: bool,
}

impl Message {
    pub(crate) fn all(po: &str) -> Result<Vec<Self>, String> {
        let file = polib::po_file::parse_from_reader(po.as_bytes());
        let file = file.map_err(|error| error.to_string())?;
        // The parser gives a heading, which is a comment on its own, as an empty message.
        let is_heading = |message: &Self| message.key.is_empty() && message.english[0].is_empty();
        let messages = file.messages().map(Self::of);
        Ok(messages.filter(|message| !is_heading(message)).collect())
    }

    fn of(entry: &dyn MessageView) -> Self {
        let english = [entry.msgid()].into_iter().chain(entry.msgid_plural());
        let only = || vec![entry.msgstr().unwrap_or_default().to_owned()];
        Self {
            key: entry.msgctxt().unwrap_or_default().into(),
            english: english.map(String::from).collect(),
            translated: entry.msgstr_plural().map_or_else(|_| only(), Vec::clone),
            has_note: !entry.extracted_comments().trim().is_empty(),
            is_fuzzy: entry.is_fuzzy(),
        }
    }

    pub fn counts(&self) -> bool {
        self.english.len() > 1
    }

    /// The names that its caller must give. `count` chooses the form, and need not be shown.
    pub fn arguments(&self) -> BTreeSet<&str> {
        let shown = self.english.iter().filter_map(|form| placeholders(form));
        shown
            .flatten()
            .chain(self.counts().then_some("count"))
            .collect()
    }
}

/// The names in braces, unless a `{` begins none.
pub fn placeholders(text: &str) -> Option<BTreeSet<&str>> {
    let names = text.split('{').skip(1);
    names
        .map(|rest| Some(rest.split_once('}')?.0).filter(|name| is_name(name)))
        .collect()
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && (text.chars()).all(|next| matches!(next, 'a'..='z' | '0'..='9' | '_'))
}
