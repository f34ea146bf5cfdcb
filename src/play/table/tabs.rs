//! Taking in what other tabs have done to the saves.

use super::Table;
use super::witness::{Witness, current_at};
use crate::play::visit::Showing;
use crate::play::{Event, Notice, Now, Saved, Visit, passing};
use crate::record::{Game, GameId, Mode, Origin, Record};

/// A tab hears of another's write well within this time, so later ones were not made at once.
const INSTANT_MS: u64 = 10_000;

impl Table {
    /// Says that another tab has removed a key. If the open game is now missing, it was erased on
    /// purpose: a browser that clears the site's data names no key.
    pub fn hear_of_removal(&mut self) {
        self.witness.is_erased |= self.witness.misses_any(&self.store);
    }

    /// Takes in what has been stored since this tab last looked, and says if the game has changed.
    pub fn catch_up(&mut self, visit: &mut Visit, now: Now) -> Option<Event> {
        self.store.retry();
        let seen = self.witness.record.clone();
        if std::mem::take(&mut self.witness.is_erased) && self.witness.misses_any(&self.store) {
            self.witness = Witness::default();
        }
        for board in &self.witness.lesson {
            if self.store.game(&board.id).is_none() {
                _ = self.store.save(board);
            }
        }
        if let Some(seen) = self.witness.record.clone() {
            match self.store.game(&seen.id) {
                Some(stored) => self.restore_last_move(&seen, stored, now),
                None => self.store_again(&seen),
            }
        }
        self.follow_the_mode(visit);
        self.settle(visit, now);
        (seen.as_ref().map(position) != self.witness.record().map(position))
            .then_some(Event::CaughtUp)
    }

    fn store_again(&mut self, seen: &Record) {
        // An untouched game also goes when another tab begins its mode's next.
        let is_last_of_its_mode = seen.origin == Origin::Free
            && (self.store.current_id(Mode::of(&seen.game))).is_none_or(|id| id == seen.id);
        if is_last_of_its_mode || seen.id.is_of_lesson() || seen.game.steps() > 0 {
            _ = self.store.save(seen);
        }
        if is_last_of_its_mode {
            self.store.make_current(seen);
        }
    }

    /// Goes on to a game that another tab has begun in place of the one that is shown. An ending stays.
    fn follow_the_mode(&mut self, visit: &mut Visit) {
        let was = &self.witness.current;
        let was_with_it = visit.spot.game().is_none_or(|id| Some(id) == was.as_ref());
        let is_over = self
            .witness
            .record()
            .is_some_and(|seen| seen.game.is_over());
        if was_with_it
            && !is_over
            && let Some(id) = current_at(visit, &self.store).filter(|id| Some(id) != was.as_ref())
            && self.store.game(&id).is_some_and(|it| !it.game.is_over())
        {
            visit.spot.show(Showing::Game(id));
        }
    }

    /// Puts this player's last move back if it was undone and still applies, or else tells them.
    fn restore_last_move(&mut self, seen: &Record, stored: Record, now: Now) {
        let is_undone = |(made, _): &mut (Record, u64)| {
            made.id == stored.id && !stored.game.continues(&made.game)
        };
        let Some((made, millis)) = self.witness.last_move.take_if(is_undone) else {
            return;
        };
        // An import has chosen between the two, and has said so.
        if self.store.is_aside(seen) {
            return;
        }
        let joined = passing::with_moves_of(&stored.game, &made.game)
            .filter(|_| now.millis.abs_diff(millis) < INSTANT_MS)
            .map(|game| Record {
                game,
                coached: stored.coached || made.coached,
                ..stored.clone()
            });
        let is_restored = joined.is_some_and(|it| self.store.save(&it) != Saved::Conflict);
        if !is_restored && !passing::has_last_guess_of(&stored.game, &made.game) {
            self.store.notices.tell(Notice::Overtaken);
        }
    }
}

fn position(record: &Record) -> (&GameId, &Game) {
    (&record.id, &record.game)
}
