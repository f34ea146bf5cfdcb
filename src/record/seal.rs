//! The version and the checksum around every stored line.

use crc::{CRC_32_ISO_HDLC, Crc};

/// A version of the formats. Each has all the words of the one before it.
///
/// A value is written in the lowest version that can hold it, so that a tab which has not yet
/// updated can read all that it could have written itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    Two = 2,
}

/// Why a line or a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// It is cut short or altered.
    Damaged,
    /// A later version wrote it.
    Newer,
}

/// Seals words of the first version.
pub fn seal(words: &str) -> String {
    seal_as(Version::One, words)
}

/// Puts the version before some words, and a checksum after them.
pub fn seal_as(version: Version, words: &str) -> String {
    let line = format!("v{} {words}", version as u8);
    format!("{line} #{:08X}", checksum(line.as_bytes()))
}

/// The words inside a sealed line.
pub fn unseal(line: &str) -> Result<&str, Fault> {
    let (version, rest) = line.split_once(' ').ok_or(Fault::Damaged)?;
    let version = check_version(version)?;
    let (words, _) = rest.rsplit_once(' ').ok_or(Fault::Damaged)?;
    if seal_as(version, words) == line {
        Ok(words)
    } else {
        Err(Fault::Damaged)
    }
}

/// Checks a word such as `v1`.
pub fn check_version(word: &str) -> Result<Version, Fault> {
    match word.strip_prefix('v').and_then(super::words::number::<u64>) {
        Some(1) => Ok(Version::One),
        Some(2) => Ok(Version::Two),
        Some(0) | None => Err(Fault::Damaged),
        Some(_) => Err(Fault::Newer),
    }
}

/// CRC-32, as in zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
