//! Codes: what is sent in place of a link by a copy of the app that has no address on the web.

use super::escapes::unescaped;
use super::{Problem, Route};
use crate::record::Link;

/// More than any message that the app shares, with the longest link in it.
const LONGEST: usize = 10_000;
/// Other words of a message may look like the start of a code, as "lesson/homework" does.
const MOST_STARTS: usize = 8;

/// The code for the part of an address from its `#` on.
pub fn code_for(hash: &str) -> &str {
    let path = hash.trim_start_matches(['#', '/']);
    path.strip_prefix("play/").unwrap_or(path)
}

/// What a pasted code or link opens. It may come with the rest of its message.
pub fn read(pasted: &str) -> Result<Route, Problem> {
    if pasted.len() > LONGEST {
        return Err(Problem::TooLong);
    }
    let text = unescaped(pasted);
    let is_gap = |found: char| found.is_whitespace() || matches!(found, ':' | '>');
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    let starts = words.iter().enumerate();
    let readings =
        starts.filter_map(|(at, word)| Some(joined(&address_in(word)?, &words[at + 1..])));
    let readings = readings.filter(|reading| *reading != Ok(Route::Home));
    let best = readings.take(MOST_STARTS).min_by_key(rank);
    best.unwrap_or(Err(Problem::NoCode))
}

/// A message is sent for its board or its lesson, though it may name another page too.
fn rank(reading: &Result<Route, Problem>) -> u8 {
    match reading {
        Ok(Route::Play(_) | Route::Lesson(..) | Route::HandIn(_)) => 0,
        Ok(_) => 1,
        Err(_) => 2,
    }
}

/// A mail program may have broken an address over several lines, even after a part that opens.
fn joined(start: &str, later: &[&str]) -> Result<Route, Problem> {
    let mut address = start.to_owned();
    let mut longest = Route::parse(start);
    let mut opens = longest.is_ok();
    for word in later {
        let goes_on = address.ends_with(['/', '=']) || word.starts_with('/') || word.contains('=');
        if opens && !goes_on {
            break;
        }
        address += word;
        let reading = Route::parse(&address);
        opens = reading.is_ok();
        if opens {
            longest = reading;
        }
    }
    longest
}

/// The address that begins in this word, if one does.
fn address_in(word: &str) -> Option<String> {
    if let Some((_, path)) = word.split_once("#/") {
        return Some(format!("#/{path}"));
    }
    // Proofpoint's redirects have two spellings of their own.
    if let Some((_, path)) = word.split_once("_-23_") {
        let escaped = path.split('&').next()?.replace('-', "%").replace('_', "/");
        return Some(format!("#/{}", unescaped(&escaped)));
    }
    if let Some((_, path)) = word.split_once("*/") {
        return Some(format!("#/{}", path.split("__;").next()?));
    }
    let code = word.trim_matches(|found: char| !found.is_ascii_alphanumeric());
    let page = code
        .split_once('/')
        .map(|(page, _)| page.to_ascii_lowercase());
    match page.as_deref() {
        Some("crossout" | "match" | "play" | "lesson" | "teach" | "hand-in") => {
            Some(format!("#/{code}"))
        }
        _ => Link::looks_like_code(code).then(|| format!("#/play/{code}")),
    }
}
