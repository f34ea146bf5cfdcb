//! The "the" of some countries' English names. Other languages' sentences are written to need none.

use crate::play::gazetteer;

/// A name takes the article if it has one of these words.
const WORDS: [&str; 23] = [
    "Archipelago",
    "Bahamas",
    "Comoros",
    "Emirates",
    "Falklands",
    "Faroes",
    "Federation",
    "Gambia",
    "Islands",
    "Isle",
    "Kingdom",
    "Lands",
    "Maldives",
    "Netherlands",
    "Philippines",
    "Republic",
    "See",
    "Seychelles",
    "State",
    "States",
    "Territories",
    "Territory",
    "Vatican",
];

/// Names that have such a word, but begin with a place that takes none.
const EXCEPT: [&str; 4] = ["Congo", "Heard", "South Georgia", "Vatican City"];

/// A country's name as it stands in the middle of a sentence.
pub(super) fn with_article(name: &str) -> String {
    let takes_one = gazetteer().is_english()
        && name.split(' ').any(|word| WORDS.contains(&word))
        && !EXCEPT.iter().any(|start| name.starts_with(start));
    if takes_one {
        format!("the {name}")
    } else {
        name.into()
    }
}
