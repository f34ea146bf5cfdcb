//! Stored lines and imported files: no panic, and whatever is read writes back the same.

#![no_main]

use facedown::record::{Coach, Entry, Link, Terms, Version, export, seal_as};
use libfuzzer_sys::fuzz_target;

/// The line with its checksum put right, which no fuzzer would guess.
fn resealed(line: &str) -> String {
    let (version, rest) = match line.split_once(' ') {
        Some(("v1", rest)) => (Version::One, rest),
        Some(("v2", rest)) => (Version::Two, rest),
        _ => return line.into(),
    };
    seal_as(version, rest.rsplit_once(" #").map_or(rest, |(words, _)| words))
}

fn check_line(line: &str) {
    let Ok(entry) = Entry::read(line) else { return };
    assert_eq!(entry.write(), line);
    let alone = vec![line.to_owned()];
    assert_eq!(export::read(export::write(&alone).as_bytes()), Ok(alone));
    if let Entry::Game(record) = entry {
        if let Some(old) = record.for_version_one() {
            assert!(record.game.continues(&old.game));
            assert_eq!(Entry::Game(old.into()).version(), Version::One);
        }
        let game = record.game;
        let earlier = game.rewound(game.steps() / 2);
        assert_eq!(earlier.steps(), game.steps() / 2);
        assert!(game.continues(&earlier));
        let mut terms = Terms::challenge(record.terms.to_beat);
        if record.coached {
            terms.coach = Coach::Offered;
        }
        let link = Link {
            game: game.unplayed(),
            terms,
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
