use std::path::Path;

use crate::file;
use crate::message::{Message, is_name, placeholders};

/// `en.po`. A data file holds no keys: it has a message's translation where this has the message.
pub struct English {
    pub messages: Vec<Message>,
}

impl English {
    pub fn read(locales: &Path) -> Result<Self, String> {
        let po = file::read(&locales.join("en.po"))?;
        Self::parse(&po).map_err(|cause| format!("locales/en.po: {cause}"))
    }

    pub(crate) fn parse(po: &str) -> Result<Self, String> {
        let messages = Message::all(po)?;
        for (at, message) in messages.iter().enumerate() {
            if let Some(cause) = mistake(message, &messages[..at]) {
                return Err(format!("{} {:?} {cause}", message.key, message.english[0]));
            }
        }
        Ok(Self { messages })
    }

    /// A part of each data file's name, so that a cache cannot give the app one for other messages.
    pub fn edition(&self) -> String {
        let texts = self
            .messages
            .iter()
            .flat_map(|one| [&one.key].into_iter().chain(&one.english));
        // FNV-1a, because the standard library's hash may differ between two builds.
        let hash = texts
            .flat_map(|text| text.bytes())
            .fold(0x811c_9dc5_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
        format!("{hash:08x}")
    }
}

fn mistake(message: &Message, earlier: &[Message]) -> Option<&'static str> {
    Some(if !is_name(&message.key) {
        "needs a msgctxt in snake_case, which is its key"
    } else if earlier.iter().any(|other| other.key == message.key) {
        "has the key of an earlier message"
    } else if !message.has_note {
        "needs a `#.` note for the translator"
    } else if message
        .english
        .iter()
        .any(|form| placeholders(form).is_none())
    {
        "has a { that does not begin a {snake_case} argument"
    } else if !message.counts() && message.arguments().contains("count") {
        "has {count}, so it needs a msgid_plural"
    } else {
        return None;
    })
}
