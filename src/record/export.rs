//! The export file: a heading, one line for each entry, and a closing line that counts them.

use std::iter::{from_fn, repeat};

use super::Entry;
use super::mail::{readings, single_spaced, unquoted};
use super::seal::{Fault, Version, check_version, seal, unseal};
use super::words::{number, push_item};
use crate::rules::is_invisible;

/// The most bytes that an import may have.
pub const LIMIT: usize = 16_000_000;

const HEADING: &str = "Facedown export ";
const CHECKSUM: &str = "#00000000";
/// How word processors' files begin: RTF, PDF, Word's old format, a zip such as `.docx`, and markup.
const DOCUMENTS: [&[u8]; 5] = [b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0", b"PK\x03\x04", b"<"];
/// A mail saved as a file has this above each attachment.
const ATTACHED: &str = "Content-Transfer-Encoding: base64";

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    /// The heading is missing.
    NotAnExport,
    /// It is a formatted document or an archive.
    NotPlainText,
    /// A later version wrote it.
    Newer,
    /// This line, from 1, is altered.
    Line(usize),
    /// The closing line is missing.
    CutShort,
    /// Whole lines were added or removed.
    Miscounted,
}

/// One entry's line in a file, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    number: usize,
    /// It has line breaks if a mail program wrapped it.
    text: String,
}

impl Line {
    /// Checks it and replays its game, which is most of the work of an import.
    pub fn read(&self) -> Result<Entry, ImportError> {
        for reading in readings(&self.text) {
            match Entry::read(&reading) {
                Ok(entry) => return Ok(entry),
                Err(Fault::Newer) => return Err(ImportError::Newer),
                Err(Fault::Damaged) => {}
            }
        }
        Err(ImportError::Line(self.number))
    }

    /// Where it begins in an editor, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn length(&self) -> usize {
        self.text.len()
    }

    pub fn is_aside(&self) -> bool {
        self.text.split_ascii_whitespace().nth(1) == Some("aside")
    }

    fn has_ended(&self) -> bool {
        let last_word = self.text.split_ascii_whitespace().next_back();
        last_word.is_some_and(is_checksum)
    }

    fn is_closing(&self) -> bool {
        self.text.split_ascii_whitespace().nth(1) == Some("end")
    }
}

/// The file for these lines, each written by [`Entry::write`].
pub fn write(lines: &[String]) -> String {
    let mut file = format!("{HEADING}v{}", Version::Two as u8);
    for line in lines {
        push_item(&mut file, '\n', line);
    }
    format!("{file}\n{}\n", closing(lines.len()))
}

/// Checks a whole file at once, and returns its lines as [`Entry::write`] wrote them.
pub fn read(bytes: &[u8]) -> Result<Vec<String>, ImportError> {
    let written = |line: &Line| Ok(line.read()?.write());
    lines(bytes)?.iter().map(written).collect()
}

/// Finds a file's lines and checks their count, which is quick. The file is sound only if
/// [`Line::read`] then accepts each.
///
/// Lines rather than entries, because a replayed game takes many times the memory of its line.
pub fn lines(bytes: &[u8]) -> Result<Vec<Line>, ImportError> {
    if bytes.len() > LIMIT {
        return Err(ImportError::TooLarge);
    }
    let text = printable(&String::from_utf8_lossy(bytes));
    find_lines(&text).or_else(|error| match find_lines(&bare(&text)) {
        Ok(lines) => Ok(lines),
        Err(_) if is_document(bytes) || text.contains(ATTACHED) => Err(ImportError::NotPlainText),
        Err(closer) if error == ImportError::NotAnExport => Err(closer),
        Err(_) => Err(error),
    })
}

/// The text without what a chat puts before the heading, and a sentence after the last checksum.
fn bare(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for row in text.lines() {
        let row = row.find(HEADING).map_or(row, |start| &row[start..]);
        let checksum = row
            .find(" end ")
            .and_then(|at| Some(at + row[at..].find('#')?));
        bare += checksum
            .and_then(|at| row.get(..at + CHECKSUM.len()))
            .unwrap_or(row);
        bare.push('\n');
    }
    bare
}

fn find_lines(text: &str) -> Result<Vec<Line>, ImportError> {
    // Beside an export of its own, what a mail quotes is only a note, and may be in part.
    let is_quoted = !text
        .lines()
        .flat_map(pieces)
        .any(|piece| heading(piece).is_some());
    let rows = text
        .lines()
        .map(|row| if is_quoted { unquoted(row) } else { row });
    let numbered = rows
        .zip(1..)
        .flat_map(|(row, number)| pieces(row).zip(repeat(number)));
    let last = text.trim_end().lines().count();
    let mut found: Vec<Line> = Vec::new();
    // Text before a heading or after a closing line is someone's note, or a mail's signature.
    let mut began_at = None;
    let mut has_heading = false;
    for (piece, number) in numbered {
        let damaged = || {
            if number == last {
                ImportError::CutShort
            } else {
                ImportError::Line(number)
            }
        };
        match (began_at, heading(piece)) {
            (_, Some(Err(_))) => return Err(ImportError::Newer),
            (Some(_), Some(Ok(_))) => return Err(ImportError::CutShort),
            (None, Some(Ok(_))) => (began_at, has_heading) = (Some(found.len()), true),
            (None, None) if unseal(&single_spaced(piece)).is_err() => {}
            (None, None) if has_heading => return Err(ImportError::Miscounted),
            (None, None) => return Err(ImportError::NotAnExport),
            (Some(start), None) => {
                match found[start..].last_mut() {
                    _ if version(piece).is_some() => found.push(Line {
                        number,
                        text: piece.into(),
                    }),
                    Some(line) if !line.has_ended() => push_item(&mut line.text, '\n', piece),
                    _ => return Err(damaged()),
                }
                if let Some(line) = found.pop_if(|line| line.has_ended() && line.is_closing()) {
                    match single_spaced(&line.text) {
                        line if line == closing(found.len() - start) => began_at = None,
                        line if unseal(&line).is_ok() => return Err(ImportError::Miscounted),
                        _ => return Err(damaged()),
                    }
                }
            }
        }
    }
    match began_at {
        Some(_) => Err(ImportError::CutShort),
        None if has_heading => Ok(found),
        None if last == 0 => Err(ImportError::Empty),
        None => Err(ImportError::NotAnExport),
    }
}

/// A row, divided wherever one line ends and another begins: some mail programs run lines together.
fn pieces(row: &str) -> impl Iterator<Item = &str> {
    let mut rest = row;
    let pieces = from_fn(move || {
        let mut end = 0;
        let mut words = rest.split_inclusive(' ').peekable();
        while let Some(word) = words.next() {
            end += word.len();
            let ends_heading = version(word).and(words.peek().and_then(|next| version(next)));
            if is_checksum(word.trim_end()) || ends_heading.is_some() {
                break;
            }
        }
        let piece;
        (piece, rest) = rest.split_at(end);
        (end > 0).then_some(piece)
    });
    pieces.filter(|piece| !piece.trim().is_empty())
}

/// If this is a heading, whether its version can be read.
fn heading(row: &str) -> Option<Result<Version, Fault>> {
    let mut words = row.split_ascii_whitespace();
    let mut expected = HEADING.split_ascii_whitespace();
    if !expected.all(|word| words.next() == Some(word)) {
        return None;
    }
    let version = check_version(words.next()?);
    (words.next().is_none() && version != Err(Fault::Damaged)).then_some(version)
}

/// The number in the first word of a sealed line.
fn version(row: &str) -> Option<u64> {
    number(row.split_ascii_whitespace().next()?.strip_prefix('v')?)
}

fn closing(count: usize) -> String {
    seal(&format!("end {count}"))
}

fn is_checksum(word: &str) -> bool {
    // A mail's source ends a broken row with `=`, which may stand where the last digit would.
    word.starts_with('#') && word.len() == CHECKSUM.len() && !word.ends_with('=')
}

fn is_document(bytes: &[u8]) -> bool {
    let bytes = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii_start();
    DOCUMENTS.iter().any(|mark| {
        let start = bytes.get(..mark.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(mark))
    })
}

/// An export has only printable ASCII, so anything else is what an editor added: nothing if it has
/// no width, as with the zeros that UTF-16 puts between the letters, and otherwise a space.
fn printable(text: &str) -> String {
    let has_width = |found: &char| *found != '\0' && !is_invisible(*found);
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars().filter(has_width) {
        match character {
            '\n' if previous == '\r' => {}
            '\r' | '\n' => plain.push('\n'),
            '!'..='~' => plain.push(character),
            _ => plain.push(' '),
        }
        previous = character;
    }
    plain
}
