//! Which stored game a link opens. The first attempt at its board counts, and the rest are practice.

use super::{Mode, Store, daily};
use crate::record::{Day, Game, Link, Origin, Record};

/// The id of the first attempt, and where its board is from. A daily board stays that daily.
pub(super) fn first(store: &mut Store, link: &Link, today: Day) -> (String, Origin) {
    let kind = Mode::of(&link.game).kind();
    let was_played = store
        .game(&link.id())
        .is_some_and(|record| record.game.steps() > 0);
    match daily::day_of(&link.game, today) {
        Some(day) if !was_played => (daily::id(kind, day), Origin::Daily(day)),
        _ => (link.id(), Origin::Link),
    }
}

/// What opening a link shows: the result that counts, or else the latest attempt.
///
/// A player who is `returning` from a reload stays with their practice.
pub(super) fn shown(store: &mut Store, first_id: &str, returning: bool) -> Option<Record> {
    let first = store.game(first_id)?;
    if is_settled(&first) && !returning {
        Some(first)
    } else {
        Some(latest(store, first))
    }
}

/// The stored game that an open attempt now is. One under way gives way to a later one.
pub(super) fn followed(store: &mut Store, open: &Record) -> Option<Record> {
    let stored = store.game(&open.id)?;
    Some(if is_settled(&stored) {
        stored
    } else {
        latest(store, stored)
    })
}

/// The practice that is waiting behind the result that is open.
pub(super) fn left_behind(store: &mut Store, open: &Record) -> Option<Record> {
    Some(latest(store, open.clone())).filter(|last| last.id != open.id && !last.game.is_over())
}

/// Stores a fresh attempt after the latest, unless that one is still untouched.
pub(super) fn practise(store: &mut Store, open: &Record, day: Day, millis: u64) -> Record {
    let last = latest(store, open.clone());
    if last.game.steps() == 0 {
        return last;
    }
    let record = Record {
        id: next_id(&last.id),
        day,
        began: millis.max(last.began + 1),
        coached: false,
        game: open.game.rewound(0),
        ..open.clone()
    };
    store.save(&record);
    record
}

/// Whether knowing the link's board can no longer help. A run may go on to others.
fn is_settled(record: &Record) -> bool {
    match &record.game {
        Game::Crossout(game) => game.first_board().view().outcome.is_some(),
        game => game.is_over(),
    }
}

fn latest(store: &mut Store, mut record: Record) -> Record {
    while record.origin == Origin::Link
        && let Some(next) = store.game(&next_id(&record.id))
    {
        record = next;
    }
    record
}

/// `link-A-B` is followed by `link-A-B-2`, and that by `link-A-B-3`.
fn next_id(id: &str) -> String {
    let (first, number) = split(id);
    format!("{first}-{}", u64::from(number) + 1)
}

pub(super) fn first_id(id: &str) -> &str {
    split(id).0
}

pub(super) fn is_practice(record: &Record) -> bool {
    record.origin == Origin::Link && split(&record.id).1 > 1
}

fn split(id: &str) -> (&str, u32) {
    let numbered = id.rsplit_once('-').filter(|_| id.split('-').count() == 4);
    numbered
        .and_then(|(first, number)| Some((first, number.parse().ok()?)))
        .unwrap_or((id, 1))
}
