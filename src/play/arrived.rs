//! An address, without what a sentence, a chat app or a tracker added to it on the way.

use percent_encoding::percent_decode_str;

use crate::rules::is_invisible;

/// Each try reads the whole address again.
const MOST_CUTS: usize = 16;

/// The path, without its outer slashes, and the query of an address from its `#` on.
pub fn path_and_query(hash: &str) -> (String, String) {
    let mut address = percent_decode_str(hash).decode_utf8_lossy().into_owned();
    address.retain(|character| !is_invisible(character));
    let address = address.trim_start_matches('#').trim_start_matches('/');
    let address = address.trim_start_matches("#/");
    // Some sites add a fragment of their own, and some add `&field` where there is no `?`.
    let (address, _) = address.split_once('#').unwrap_or((address, ""));
    let (path, query) = address.split_once(['?', '&']).unwrap_or((address, ""));
    let fields: Vec<&str> = query.split(['?', '&']).map(without_ending).collect();
    (without_ending(path).into(), fields.join("&"))
}

/// What the last part of an address may have been, if words or markup have stuck to it.
///
/// Nothing is cut that has a number or a field in it, since that may be the board's own, mistyped.
pub fn beginnings(part: &str) -> impl Iterator<Item = &str> {
    let is_the_boards = |sign: char| sign.is_numeric() || matches!(sign, '=' | '&');
    let is_gap = |sign: char| !sign.is_ascii_alphanumeric() && !matches!(sign, '/' | '-');
    let from = part.rfind(is_the_boards).unwrap_or(0);
    let cuts = part.match_indices(is_gap).filter(move |(at, _)| *at > from);
    cuts.map(|(at, _)| &part[..at])
        .filter(|beginning| beginning.ends_with(|last: char| last.is_ascii_alphanumeric()))
        .take(MOST_CUTS)
}

/// Every part of an address ends with a letter or a digit. Chinese and Japanese put no space
/// between a link and the rest of its sentence.
fn without_ending(part: &str) -> &str {
    let (part, _) = part
        .split_once(['。', '，', '、', '！', '？', '）', '」'])
        .unwrap_or((part, ""));
    part.trim_end_matches(|last: char| !last.is_alphanumeric())
}
