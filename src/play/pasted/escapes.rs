//! Undoing the escapes that a chat, a mail program or a learning platform puts in a link.

use crate::rules::is_invisible;

/// A link may have been escaped this many times over: by HTML, and by two redirects or so.
const LAYERS: usize = 4;
/// No entity that stands for part of a link is longer, and no tag that breaks a row.
const LONGEST_MARKUP: usize = 10;

/// A space, a reply's `>` or `|`, or the `=` that ends a row of a mail's source.
pub fn is_gap(byte: u8) -> bool {
    byte.is_ascii_whitespace() || b">|=".contains(&byte)
}

/// The text with every layer of escapes undone, and each line where it was.
pub fn unescaped(pasted: &str) -> String {
    let mut text = plain(pasted);
    for _ in 0..LAYERS {
        let bytes = without_layer(text.as_bytes());
        if bytes.len() == text.len() {
            break;
        }
        text = plain(&String::from_utf8_lossy(&bytes));
    }
    text
}

/// Bytes, since a character may be spelt as several escapes.
fn without_layer(mut rest: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some(&byte) = rest.first() {
        let Some((meant, length)) = escape(rest) else {
            bytes.push(byte);
            rest = &rest[1..];
            continue;
        };
        let (spelling, after) = rest.split_at(length);
        bytes.extend(if meant == b"\n" { vec![b' '] } else { meant });
        bytes.extend(spelling.iter().filter(|byte| **byte == b'\n'));
        rest = after;
    }
    bytes
}

/// The text with a typesetter's dashes and spaces put back, and nothing that has no width.
fn plain(text: &str) -> String {
    let meant = |character: char| match character {
        '\0'..='\x7f' => Some(character),
        '‐'..='—' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => (!is_invisible(character)).then_some(character),
    };
    text.chars().filter_map(meant).collect()
}

/// If the text begins with an escape, the bytes that it stands for, and its length.
fn escape(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let up_to = |end: u8| {
        let length = text
            .iter()
            .take(LONGEST_MARKUP)
            .position(|byte| *byte == end)?;
        Some((str::from_utf8(&text[1..length]).ok()?, length + 1))
    };
    match text {
        [b'%', ..] => percent(text).map(|(byte, length)| (vec![byte], length)),
        [b'&', ..] => {
            let (name, length) = up_to(b';')?;
            Some((String::from(entity(name)?).into_bytes(), length))
        }
        [b'<', ..] => up_to(b'>').map(|(_, length)| (vec![b' '], length)),
        [b'\\', b'n' | b'r' | b't', ..] => Some((vec![b' '], 2)),
        [b'\\', ..] => Some((Vec::new(), 1)),
        _ => None,
    }
}

/// A row may end in the middle of one.
fn percent(text: &[u8]) -> Option<(u8, usize)> {
    let near = text.iter().enumerate().take(LONGEST_MARKUP).skip(1);
    let mut digits = near.filter(|(_, byte)| !is_gap(**byte));
    let ((_, high), (at, low)) = (digits.next()?, digits.next()?);
    let value = char::from(*high).to_digit(16)? * 16 + char::from(*low).to_digit(16)?;
    let is_whole_or_wrapped = at == 2 || text[..at].contains(&b'\n');
    is_whole_or_wrapped.then_some((value as u8, at + 1))
}

fn entity(name: &str) -> Option<char> {
    Some(match name {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "num" => '#',
        "sol" => '/',
        "hyphen" => '-',
        "nbsp" | "shy" => ' ',
        _ => char::from_u32(match name.strip_prefix('#')?.split_once(['x', 'X']) {
            Some((_, digits)) => u32::from_str_radix(digits, 16).ok()?,
            None => name[1..].parse().ok()?,
        })?,
    })
}
