//! Addresses and link codes: no panic, and whatever opens has an address that opens the same.

#![no_main]

use std::sync::LazyLock;

use facedown::play::{Route, Visit, Way, pasted};
use facedown::record::{GameId, HandIn, Lesson, Link};
use facedown::rules::Dice;
use libfuzzer_sys::fuzz_target;

/// The lesson that the seeds' hand-ins are for.
static LESSON: LazyLock<Lesson> = LazyLock::new(|| {
    Lesson::read(&dense_code_for(include_bytes!(
        "../seeds/links/bytes-lesson"
    )))
    .unwrap()
});

const DIGITS: &[u8; 16] = b"0123456789bdfhjk";
const DENSE_DIGITS: &[u8; 26] = b"256789bcdfghjklmnpqrstvwxz";

/// No fuzzer would guess a code's checksum and its mask.
fn masked(bytes: &[u8]) -> Vec<u8> {
    let sum = crc32fast::hash(bytes);
    let mut noise = Dice::seeded(sum.into());
    let masked = bytes.iter().map(|byte| byte ^ noise.word() as u8);
    sum.to_le_bytes().into_iter().chain(masked).collect()
}

/// The code of a challenge or a class link that holds these bytes.
fn code_for(bytes: &[u8]) -> String {
    (masked(bytes).iter())
        .flat_map(|byte| [byte / 16, byte % 16])
        .map(|digit| char::from(DIGITS[usize::from(digit)]))
        .collect()
}

/// The code of a lesson or a hand-in that holds them.
fn dense_code_for(bytes: &[u8]) -> String {
    let mut code = String::new();
    for block in masked(bytes).chunks(7) {
        let mut number = (block.iter().rev()).fold(0, |sum, &byte| sum * 256 + u64::from(byte));
        for _ in 0..(block.len() * 12).div_ceil(7) {
            code.push(DENSE_DIGITS[(number % 26) as usize].into());
            number /= 26;
        }
    }
    code
}

/// Whatever is read writes back the same, and replays or is refused.
fn check_dense(code: &str) {
    if let Ok(lesson) = Lesson::read(code) {
        assert_eq!(lesson.write(), code);
        assert_eq!(lesson.boards().len(), lesson.tasks().len());
        assert!(HandIn::of_games(&lesson, "", &[]).replay(&lesson).is_some());
    }
    if let Ok(hand_in) = HandIn::read(code) {
        assert_eq!(hand_in.write(), code);
        assert!(hand_in.continues(&hand_in.shortened(100)));
        _ = hand_in.replay_reply();
        _ = hand_in.replay(&LESSON);
    }
}

fn check_address(address: &str) {
    for found in pasted::Links::in_text(address) {
        if found.route.is_ok() {
            assert_eq!(Route::parse(&found.address), found.route);
        }
    }
    // As an address, and as what an entry of the history has kept.
    let visit = Visit::default().next(address, Some(address), Way::Link);
    let kept = visit.next("#/about", None, Way::Link).write();
    assert_eq!(Visit::default().next("#/about", Some(&kept), Way::Link).write(), kept);
    if let Ok(route) = Route::parse(address) {
        assert_eq!(Route::parse(&route.address()), Ok(route));
    }
}

fuzz_target!(|bytes: &[u8]| {
    check_address(&String::from_utf8_lossy(bytes));
    check_dense(&dense_code_for(bytes));
    let code = code_for(bytes);
    check_address(&format!("#/play/{code}"));
    if let Ok(link) = Link::read(&code) {
        assert_eq!(link.write(), code);
        assert!(GameId::parse(&link.id().to_string()) == Some(link.id()));
    }
});
