//! Reads, checks and compiles `locales/`, for `build.rs`, `cargo xtask finish` and the tests.

mod english;
mod file;
mod message;
mod translation;

use std::path::Path;

pub use english::English;
pub use message::{Message, SHELL};
pub use translation::{Fault, Translation};

/// Every language that `languages.txt` lists, but English.
pub fn translations(locales: &Path, english: &English) -> Result<Vec<Translation>, String> {
    let list = file::read(&locales.join("languages.txt"))?;
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let named = lines.filter_map(|line| line.split('|').next().zip(line.split('|').nth(1)));
    named
        .filter(|(tag, _)| *tag != "en")
        .map(|(tag, own_name)| Translation::read(locales, tag, own_name, english))
        .collect()
}
