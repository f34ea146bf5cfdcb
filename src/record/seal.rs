//! The version and the checksum around every stored line.

const VERSION: u64 = 1;

/// Why a line or a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is cut short or altered.
    Damaged,
    /// A later version wrote it.
    Newer,
}

/// Puts the version before some words, and a checksum after them.
pub fn seal(words: &str) -> String {
    let line = format!("v{VERSION} {words}");
    format!("{line} #{:08X}", checksum(line.as_bytes()))
}

/// The words inside a sealed line.
pub fn unseal(line: &str) -> Result<&str, Fault> {
    let (version, rest) = line.split_once(' ').ok_or(Fault::Damaged)?;
    check_version(version)?;
    let (words, _) = rest.rsplit_once(' ').ok_or(Fault::Damaged)?;
    if seal(words) == line {
        Ok(words)
    } else {
        Err(Fault::Damaged)
    }
}

/// Checks a word such as `v1`.
pub fn check_version(word: &str) -> Result<(), Fault> {
    match word.strip_prefix('v').and_then(super::words::number) {
        Some(VERSION) => Ok(()),
        Some(0) | None => Err(Fault::Damaged),
        Some(_) => Err(Fault::Newer),
    }
}

/// CRC-32, as in zip and PNG. Bit by bit, because a table would outweigh the time that it saves.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for byte in bytes {
        crc ^= u32::from(*byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
        }
    }
    !crc
}
