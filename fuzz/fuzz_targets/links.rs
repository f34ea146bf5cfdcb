//! Addresses and link codes: no panic, and whatever opens has an address that opens the same.

#![no_main]

use facedown::play::Route;
use facedown::record::Link;
use facedown::rules::Dice;
use libfuzzer_sys::fuzz_target;

const DIGITS: &[u8; 16] = b"0123456789bdfhjk";

/// The code that holds these bytes. No fuzzer would guess its checksum and its mask.
fn code_for(bytes: &[u8]) -> String {
    let sum = crc32fast::hash(bytes);
    let mut noise = Dice::seeded(sum.into());
    let masked = bytes.iter().map(|byte| byte ^ noise.word() as u8);
    let all = sum.to_le_bytes().into_iter().chain(masked);
    all.flat_map(|byte| [byte / 16, byte % 16])
        .map(|digit| char::from(DIGITS[usize::from(digit)]))
        .collect()
}

fn check_address(address: &str) {
    if let Ok(route) = Route::parse(address) {
        assert_eq!(Route::parse(&route.address()), Ok(route));
    }
}

fuzz_target!(|bytes: &[u8]| {
    check_address(&String::from_utf8_lossy(bytes));
    let code = code_for(bytes);
    check_address(&format!("#/play/{code}"));
    if let Ok(link) = Link::read(&code) {
        assert_eq!(link.write(), code);
        assert!(link.id().starts_with("link-"));
    }
});
