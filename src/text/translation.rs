//! A language's data file, which `xtask/catalogues` compiles.

use super::locale::Plural;
use crate::record::Language;
use crate::rules::Gazetteer;

// `TOTAL`, the number of messages in `en.po`, and `EDITION`, its hash.
include!(concat!(env!("OUT_DIR"), "/edition.rs"));

/// A language's words and names. Whatever it lacks is said in English, so the empty one is English.
#[derive(Clone, Copy)]
pub struct Translation {
    /// In the order of `en.po`, with a tab between a message's forms.
    messages: &'static [&'static str],
    /// Its plural categories, in the order of the forms, with `|` between them.
    plurals: &'static str,
    /// Whether 0 takes the last form, whatever its category.
    pub(super) is_zero_other: bool,
    /// The week's first day, from 0 for Monday.
    pub first_weekday: usize,
    pub gazetteer: Gazetteer,
}

impl Translation {
    pub const ENGLISH: Self = Self {
        messages: &[],
        plurals: "",
        is_zero_other: false,
        first_weekday: 0,
        gazetteer: Gazetteer::ENGLISH,
    };

    pub fn path(language: Language) -> String {
        format!("data/{}-{EDITION}.txt", language.as_str())
    }

    /// Reads a data file, if it is whole, with the names of the first of these locales that it has.
    /// It is then never freed, so read each only once.
    pub fn parse(file: String, locales: &[String]) -> Option<Self> {
        if file.bytes().filter(|byte| *byte == b'\x0c').count() != TOTAL {
            return None;
        }
        let file: &'static str = file.leak();
        let (names, messages) = file.split_once("\n\n")?;
        let field = |key: &str| names.lines().find_map(|line| line.strip_prefix(key));
        Some(Self {
            messages: Vec::from_iter(messages.split('\x0c')).leak(),
            plurals: field("plurals|")?,
            is_zero_other: field("zero|").is_some(),
            first_weekday: field("week|")?.parse::<usize>().ok()? % 7,
            gazetteer: Gazetteer::parse(names, locales)?,
        })
    }

    /// A message's last form stands for all the categories that it has none for.
    pub(super) fn get(self, number: usize, category: Plural) -> Option<&'static str> {
        let message = self.messages.get(number).filter(|text| !text.is_empty())?;
        let mut forms = self.plurals.split('|').zip(message.split('\t'));
        let own = forms.find(|(name, _)| Plural::from_name(name) == Some(category));
        own.map(|(_, form)| form)
            .or(message.split('\t').next_back())
    }
}
