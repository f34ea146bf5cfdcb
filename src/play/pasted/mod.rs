//! The one reader of pasted text: a code for "Open a code", or a class's chat for its teacher.

mod escapes;
mod found;
mod joined;
mod links;
mod words;

pub use found::Found;
pub use links::Links;

use super::{Problem, Route};
use crate::record::HAND_IN_LIMIT;

/// More than any message that the app shares, with the longest link in it.
const LONGEST_MESSAGE: usize = HAND_IN_LIMIT + 2000;
/// So many links tell what kind of text it is.
const MOST_LOOKED_AT: usize = 50;

/// What is sent in place of a link by a copy of the app that has no address on the web.
pub fn code_for(hash: &str) -> &str {
    let path = hash.trim_start_matches(['#', '/']);
    path.strip_prefix("play/").unwrap_or(path)
}

/// What a pasted code or link opens. It may come with the rest of its message.
pub fn read(pasted: &str) -> Result<Route, Problem> {
    if pasted.len() > LONGEST_MESSAGE {
        return Err(Problem::HandInTooLong);
    }
    let readings = Links::in_text(pasted).map(|found| found.route);
    readings.min_by_key(rank).unwrap_or(Err(Problem::NoCode))
}

/// The targets of a copied page's links that are ours, and that its plain text does not spell out.
pub fn behind_labels<'a>(html: &'a str, plain: &str) -> Vec<&'a str> {
    let starts = html.split("href=").skip(1);
    let targets = starts.filter_map(|rest| rest.split(['"', '\'']).nth(1));
    targets
        .filter(|target| Links::in_text(target).any(|found| found.has_code()))
        .filter(|target| !plain.contains(target))
        .collect()
}

/// Whether a text has a pupil's work among other links, so that opening one would lose something.
pub fn is_for_marking(pasted: &str) -> bool {
    let links = Vec::from_iter(
        Links::in_text(pasted)
            .filter(Found::has_code)
            .take(MOST_LOOKED_AT),
    );
    let is_of_lesson = |link: &Found| match &link.route {
        Ok(Route::HandIn(hand_in)) => hand_in.lesson().is_some(),
        _ => link.is_lesson(),
    };
    links.len() > 1 && links.iter().any(Found::is_hand_in) && links.iter().any(is_of_lesson)
}

/// A message is sent for its board or its lesson, though it may name another page too.
fn rank(reading: &Result<Route, Problem>) -> u8 {
    match reading {
        Ok(Route::Play(_) | Route::Lesson(..) | Route::HandIn(_)) => 0,
        Ok(_) => 1,
        Err(_) => 2,
    }
}
