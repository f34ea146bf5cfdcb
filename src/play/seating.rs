//! What is on the table: a pure function of the visit, the saves and the clock.

use super::games::Games;
use super::visit::Showing;
use super::{Now, Problem, Seat, Store, Target, Verdict, Visit, attempt, daily};
use crate::record::{Coach, Game, GameId, Link, Mode, Origin, Record, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seating {
    /// The address is not a game's, or no game is there for it.
    Empty,
    SetUp(Mode),
    /// A board that an address gives need not be stored yet.
    Game(Box<Record>),
}

impl Seating {
    pub fn at(visit: &Visit, store: &Store, now: Now) -> Result<Self, Problem> {
        let Some(target) = visit.target() else {
            return visit.route.clone().map(|_| Self::Empty);
        };
        let shown = visit.spot.game();
        let record = match target {
            Target::Free(mode) if visit.spot.showing == Some(Showing::SetUp) => {
                return Ok(Self::SetUp(*mode));
            }
            Target::Free(_) => shown.and_then(|id| store.game(id)),
            Target::Daily { kind, day, .. } => {
                let date = daily::date(store, *kind, *day, shown, now.day)?;
                let id = GameId::Daily(*kind, date);
                store.game(&id).or_else(|| {
                    let mut record = unplayed(id, daily::game(*kind, date)?, now);
                    record.origin = Origin::Daily(date);
                    // Today's address showed this board on its own day.
                    record.day = day.map_or(date, |_| now.day);
                    Some(record)
                })
            }
            Target::Link(link) => Some(at_link(link, shown, store, now)),
            Target::Lesson(seat) => in_lesson(seat, store, now),
        };
        Ok(match record {
            Some(record) => Self::Game(under_terms(record, target.terms()).into()),
            None => Self::Empty,
        })
    }

    pub fn record(self) -> Option<Record> {
        match self {
            Self::Game(record) => Some(*record),
            Self::Empty | Self::SetUp(_) => None,
        }
    }
}

/// An attempt at a board that an address gives, before its first move.
pub(super) fn unplayed(id: GameId, game: Game, now: Now) -> Record {
    Record {
        id,
        day: now.day,
        began: now.millis,
        origin: Origin::Link,
        coached: false,
        names: Default::default(),
        terms: Terms::default(),
        game,
    }
}

/// The same for the board of a challenge, a class link or a lesson.
pub(super) fn unplayed_link(id: GameId, link: &Link, now: Now) -> Record {
    Record {
        terms: link.terms.clone(),
        ..unplayed(id, link.game.clone(), now)
    }
}

fn at_link(link: &Link, shown: Option<&GameId>, store: &Store, now: Now) -> Record {
    let first = link.id();
    let left = shown.filter(|id| id.first_attempt() == first);
    let stored = (left.and_then(|id| store.game(id))).or_else(|| store.game(&first));
    let mut record = match stored {
        Some(stored) => attempt::followed(store, stored),
        None => unplayed_link(first, link, now),
    };
    if record.game.steps() == 0 {
        record.names = Games::names(&record.game, &link.terms.overrule(store.settings()));
    }
    record
}

fn in_lesson(seat: &Seat, store: &Store, now: Now) -> Option<Record> {
    store.game(&seat.id()).or_else(|| {
        let mut record = unplayed_link(seat.id(), seat.board(), now);
        record.names[0] = seat.sitter(store)?;
        Some(record)
    })
}

/// An attempt has the address's terms until its first move, and from then on those that it began with.
fn under_terms(mut record: Record, offered: Terms) -> Record {
    let kept = &mut record.terms;
    if record.game.steps() == 0 {
        let has_declined = (kept.coach, offered.coach) == (Coach::Declined, Coach::Offered);
        let coach = if has_declined {
            kept.coach
        } else {
            offered.coach
        };
        *kept = Terms { coach, ..offered };
    } else if kept.to_beat.is_none() {
        // A challenge always gets its verdict, unless it may be the player's own.
        kept.to_beat = (offered.to_beat).filter(|score| !Verdict::is_tie(&record.game, *score));
    }
    record
}
