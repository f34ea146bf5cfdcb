//! The export file: a heading, one line for each entry, and a closing line that counts them.

use super::Entry;
use super::seal::{Fault, check_version, seal, unseal};
use super::words::push_item;

/// The most bytes that an import may have.
pub const LIMIT: usize = 16_000_000;

const HEADING: &str = "Facedown export ";

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    /// The heading is missing.
    NotAnExport,
    /// A later version wrote it.
    Newer,
    /// This line, from 1, is altered.
    Line(usize),
    /// The closing line is missing.
    CutShort,
    /// Whole lines were added or removed.
    Miscounted,
}

/// The file for these lines, each written by [`Entry::write`].
pub fn write(lines: &[String]) -> String {
    let mut file = format!("{HEADING}v1");
    for line in lines {
        push_item(&mut file, '\n', line);
    }
    format!("{file}\n{}\n", closing(lines.len()))
}

/// Checks a whole file, and returns its lines, each of which [`Entry::read`] accepts.
///
/// Lines rather than entries, because a replayed game takes many times the memory of its line.
pub fn read(bytes: &[u8]) -> Result<Vec<String>, ImportError> {
    if bytes.len() > LIMIT {
        return Err(ImportError::TooLarge);
    }
    let text = to_ascii(bytes);
    let mut found = Vec::new();
    // Text before a heading or after a closing line is someone's note, or a mail's signature.
    let mut began_at = None;
    let mut has_heading = false;
    for (index, line) in text.split('\n').map(tidy).enumerate() {
        let is_last = || text.trim_end().split('\n').count() == index + 1;
        match (began_at, line.strip_prefix(HEADING).map(check_version)) {
            (_, Some(Err(Fault::Newer))) => return Err(ImportError::Newer),
            (Some(_), Some(Ok(()))) => return Err(ImportError::CutShort),
            (None, Some(Ok(()))) => (began_at, has_heading) = (Some(found.len()), true),
            (None, _) if unseal(&line).is_err() => {}
            (None, _) if has_heading => return Err(ImportError::Miscounted),
            (None, _) => return Err(ImportError::NotAnExport),
            (Some(_), _) if line.is_empty() => {}
            (Some(start), _) if line == closing(found.len() - start) => began_at = None,
            (Some(_), _) => match Entry::read(&line) {
                Ok(_) => found.push(line),
                Err(Fault::Newer) => return Err(ImportError::Newer),
                Err(_) if is_closing(&line) => return Err(ImportError::Miscounted),
                Err(_) if is_last() => return Err(ImportError::CutShort),
                Err(_) => return Err(ImportError::Line(index + 1)),
            },
        }
    }
    match began_at {
        Some(_) => Err(ImportError::CutShort),
        None if has_heading => Ok(found),
        None if text.trim().is_empty() => Err(ImportError::Empty),
        None => Err(ImportError::NotAnExport),
    }
}

fn closing(count: usize) -> String {
    seal(&format!("end {count}"))
}

fn is_closing(line: &str) -> bool {
    unseal(line).is_ok_and(|words| words.starts_with("end "))
}

/// An export is pure ASCII, so in UTF-16 or UTF-32 it is the same bytes among zeros, and all that
/// an editor adds (byte-order marks, no-break spaces) lies above 127. The checksums catch the rest.
fn to_ascii(bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut previous = 0;
    for &byte in bytes.iter().filter(|byte| **byte != 0) {
        match byte {
            b'\n' if previous == b'\r' => {}
            b'\r' | b'\n' => text.push('\n'),
            b'!'..=b'~' => text.push(byte.into()),
            _ => text.push(' '),
        }
        previous = byte;
    }
    text
}

/// A line with single spaces between its words and none around them.
fn tidy(line: &str) -> String {
    let mut words = String::new();
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        push_item(&mut words, ' ', word);
    }
    words
}
