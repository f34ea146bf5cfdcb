//! No translator should work on a message that nobody sees.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::shipped::english;

const PAGE: &str = include_str!("../../index.html");

/// The keys given to `t!` in the Rust files under `path`, comments aside.
fn used(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| used(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return BTreeSet::new();
    }
    let source = fs::read_to_string(path).unwrap();
    let code: String = source
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//"))
        .collect();
    let calls = code.split("t!(").skip(1);
    calls
        .filter_map(|call| Some(call.split([',', ')']).next()?.to_owned()))
        .collect()
}

#[test]
fn every_message_is_used() {
    let used = used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let keys = english().messages.into_iter().map(|message| message.key);
    let unused: Vec<_> = keys
        .filter(|key| !used.contains(key) && note(key).is_none())
        .collect();
    assert!(unused.is_empty(), "unused in locales/en.po: {unused:?}");
}

/// The English that index.html gives for a key.
fn note(key: &str) -> Option<&'static str> {
    let (_, rest) = PAGE.split_once(&format!(r#"data-message="{key}""#))?;
    rest.split(['>', '<']).nth(1)
}

#[test]
fn the_pages_own_notes_are_messages() {
    let mut messages = english().messages;
    messages.retain(|message| message.key.starts_with(catalogues::SHELL));
    assert_eq!(messages.len(), PAGE.matches("data-message=").count());
    for message in messages {
        assert_eq!(note(&message.key), Some(&*message.english[0]));
    }
}
