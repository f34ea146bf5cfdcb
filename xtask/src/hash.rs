//! SHA-256, in the forms that the build writes.

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

/// As `sha256sum` prints it.
pub fn hex(contents: &[u8]) -> String {
    Hash::hash(contents)
        .map(|byte| format!("{byte:02x}"))
        .concat()
}

/// As security policies and `fetch` take it.
pub fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(contents)))
}

/// A short name that changes whenever `contents` does.
pub fn fingerprint(contents: &[u8]) -> String {
    hex(contents)[..12].to_owned()
}
