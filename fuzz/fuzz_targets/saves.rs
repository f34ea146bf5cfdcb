//! Stored lines and imported files: no panic, and whatever is read writes back the same.

#![no_main]

use facedown::record::{Entry, Link, export, seal};
use libfuzzer_sys::fuzz_target;

/// The line with its checksum put right, which no fuzzer would guess.
fn resealed(line: &str) -> String {
    match line.strip_prefix("v1 ") {
        Some(rest) => seal(rest.rsplit_once(" #").map_or(rest, |(words, _)| words)),
        None => line.into(),
    }
}

fn check_line(line: &str) {
    let Ok(entry) = Entry::read(line) else { return };
    assert_eq!(entry.write(), line);
    let alone = vec![line.to_owned()];
    assert_eq!(export::read(export::write(&alone).as_bytes()), Ok(alone));
    if let Entry::Game(record) = entry {
        let game = record.game;
        let earlier = game.rewound(game.steps() / 2);
        assert_eq!(earlier.steps(), game.steps() / 2);
        assert_eq!(earlier.merged(&game), game);
        let link = Link {
            game: game.rewound(0),
            coach: record.coached,
            to_beat: None,
            class: None,
        };
        assert_eq!(Link::read(&link.write()), Ok(link));
    }
}

fn check_file(bytes: &[u8]) {
    if let Ok(lines) = export::read(bytes) {
        assert!(lines.iter().all(|line| Entry::read(line).is_ok()));
        assert_eq!(export::read(export::write(&lines).as_bytes()), Ok(lines));
    }
}

fuzz_target!(|bytes: &[u8]| {
    check_file(bytes);
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<String> = text.lines().map(resealed).collect();
    lines.iter().for_each(|line| check_line(line));
    check_file(lines.join("\n").as_bytes());
});
