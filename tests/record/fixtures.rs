//! Everything that a released version wrote still opens, as the same thing.

use std::path::Path;

use facedown::record::{Entry, HandIn, Lesson, Link, export};

use crate::describe;

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read(folder.join(name)).unwrap()
}

/// Opens each sample in a list, and compares the result with the line after it.
fn check_samples(list: &str, open: impl Fn(&str) -> String) {
    let list = String::from_utf8(fixture(list)).unwrap();
    let lines: Vec<&str> = list
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    assert!(!lines.is_empty());
    for sample in lines.chunks(2) {
        assert_eq!(format!("= {}", open(sample[0])), sample[1]);
    }
}

#[test]
fn old_saves_open() {
    check_samples("saves.txt", |line| {
        describe::entry(&Entry::read(line).expect(line))
    });
}

#[test]
fn old_links_open() {
    check_samples("links.txt", |code| {
        describe::link(&Link::read(code).expect(code))
    });
}

#[test]
fn old_lessons_open() {
    check_samples("lessons.txt", |code| {
        describe::lesson(&Lesson::read(code).expect(code))
    });
}

#[test]
fn old_hand_ins_open() {
    check_samples("hand-ins.txt", |codes| {
        let (code, lesson) = codes.split_once(" for ").unzip();
        let hand_in = HandIn::read(code.unwrap_or(codes)).expect(codes);
        let records = match lesson {
            Some(lesson) => hand_in.replay(&Lesson::read(lesson).expect(lesson)),
            None => hand_in.replay_reply().map(|record| vec![record]),
        };
        describe::hand_in(hand_in.name(), &records.expect(codes))
    });
}

#[test]
fn old_exports_open() {
    check_samples("exports.txt", |name| {
        let lines = export::read(&fixture(&format!("exports/{name}"))).expect(name);
        let keys: Vec<String> = lines
            .iter()
            .map(|line| Entry::read(line).unwrap().key())
            .collect();
        if keys.is_empty() {
            "nothing".into()
        } else {
            keys.join(", ")
        }
    });
}
