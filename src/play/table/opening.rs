//! Settling which game a visit shows, and beginning a mode's next one.

use super::witness::Witness;
use super::{Answer, Table};
use crate::play::games::{Games, Prepared};
use crate::play::visit::Showing;
use crate::play::{Event, Intent, Now, Seating, Target, Visit, daily, seating};
use crate::record::{Game, GameId, Mode, Origin, Record, Terms};

impl Table {
    /// Turns to a visit, whether it is new or was kept.
    pub fn open(&mut self, visit: &mut Visit, now: Now) {
        self.witness = Witness::of(visit, &self.store);
        self.store.retry();
        // Nothing is lost with a board that was only looked at, and playing it now would be late.
        if let Some(Target::Daily { day: None, .. }) = visit.target()
            && let Some(GameId::Daily(kind, day)) = visit.spot.game()
            && daily::progress(&self.store, *kind, *day) == daily::Progress::Unplayed
        {
            visit.spot.showing = None;
        }
        // Looking at a daily board is not yet an attempt, but opening a link is.
        if let Ok(Seating::Game(record)) = Seating::at(visit, &self.store, now)
            && record.origin == Origin::Link
            && self.store.game(&record.id).is_none()
        {
            _ = self.store.save(&record);
        }
        self.settle(visit, now);
    }

    /// Has the visit name its game, and the game remember what showing it means.
    pub(super) fn settle(&mut self, visit: &mut Visit, now: Now) {
        let mut seating = Seating::at(visit, &self.store, now);
        if let (Ok(Seating::Empty), Some(&Target::Free(mode))) = (&seating, visit.target()) {
            match self.store.current(mode).filter(|it| !it.game.is_over()) {
                Some(record) => visit.spot.show(Showing::Game(record.id)),
                None => self.begin(visit, mode, now),
            }
            seating = Seating::at(visit, &self.store, now);
        }
        let mut record = seating.ok().and_then(Seating::record);
        if let Some(record) = &mut record {
            visit.spot.showing = Some(Showing::Game(record.id.clone()));
            self.note_showing(record);
        }
        self.store.retry();
        self.witness.see(record, visit, &self.store);
    }

    /// Stores that the odds are about to be shown, and the terms of a game that has been begun.
    fn note_showing(&mut self, record: &mut Record) {
        let is_newly_coached = !record.coached
            && Games::has_odds(&record.game)
            && record.terms.overrule(self.store.settings()).coach;
        // The terms may be new, or version 1 may have made moves that only its own copy has.
        let is_under_terms = record.game.steps() > 0 && record.terms != Terms::default();
        record.coached |= is_newly_coached;
        if is_newly_coached || is_under_terms {
            // After a conflict, the other tab's write brings this one here again.
            _ = self.store.save(record);
        }
    }

    pub(super) fn set_up(
        &mut self,
        visit: &mut Visit,
        mode: Mode,
        intent: &Intent,
        now: Now,
    ) -> Answer {
        let current = self.store.current(mode);
        let (intent, is_agreed) = match intent {
            Intent::BackToGame => {
                if let Some(record) = current {
                    visit.spot.show(Showing::Game(record.id));
                }
                return Ok(vec![Event::Opened]);
            }
            Intent::Replace(agreed) => (&**agreed, true),
            intent => (intent, false),
        };
        let is_under_way = current.is_some_and(|record| record.game.is_under_way());
        let (draft, store) = (&mut visit.spot.draft, &mut self.store);
        Ok(match self.games.set_up(mode, intent, draft, store)? {
            Prepared::Ready(_) if is_under_way && !is_agreed => {
                vec![Event::AskedToReplace(intent.clone())]
            }
            Prepared::Ready(game) => {
                self.start(visit, *game, now);
                vec![Event::Opened]
            }
            Prepared::NotYet(events) => events,
        })
    }

    /// Follows a game that is over. Back may have led to it, while a later one is under way.
    pub(super) fn play_another(&mut self, visit: &mut Visit, over: &Record, now: Now) {
        let mode = Mode::of(&over.game);
        match self.store.current(mode) {
            Some(current) if current.game.is_under_way() => visit.spot.show(Showing::SetUp),
            _ => self.begin(visit, mode, now),
        }
        visit.spot.draft = Games::draft_after(&over.game);
    }

    /// Lets a mode resume the game that is being played, unless another is under way.
    pub(super) fn take_up(&mut self, record: &Record) {
        let mode = Mode::of(&record.game);
        if self.store.current_id(mode).as_ref() != Some(&record.id)
            && (self.store.current(mode)).is_none_or(|other| !other.game.is_under_way())
        {
            self.store.make_current(record);
        }
    }

    /// Begins a new game where nothing need be asked, and otherwise goes to the set-up screen.
    fn begin(&mut self, visit: &mut Visit, mode: Mode, now: Now) {
        match self.games.deal_unasked(mode, &self.store.settings()) {
            Some(game) => self.start(visit, game, now),
            None => visit.spot.show(Showing::SetUp),
        }
    }

    fn start(&mut self, visit: &mut Visit, game: Game, now: Now) {
        let record = Record {
            origin: Origin::Free,
            names: Games::names(&game, &self.store.settings()),
            ..seating::unplayed(self.games.new_id(), game, now)
        };
        // No other game has its id, so there is no conflict.
        _ = self.store.save(&record);
        self.store.make_current(&record);
        visit.spot.show(Showing::Game(record.id));
    }
}
