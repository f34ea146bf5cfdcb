//! An address, without what a sentence, a chat app or a tracker added to it on the way.

use percent_encoding::percent_decode_str;

use crate::rules::is_invisible;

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

/// Every part of an address ends with a letter or a digit. Chinese and Japanese put no space
/// between a link and the rest of its sentence.
fn without_ending(part: &str) -> &str {
    let (part, _) = part
        .split_once(['。', '，', '、', '！', '？', '）', '」'])
        .unwrap_or((part, ""));
    part.trim_end_matches(|last: char| !last.is_alphanumeric())
}
