//! Saving a move, and taking in those of other tabs.

use super::{LastMove, Now, State, Table};
use crate::play::{Event, Intent, Notice, Refusal, Saved, Target, attempt, limits, passing};
use crate::record::{Origin, Record};

/// A tab hears of another's write well within this time, so later ones were not made at once.
const INSTANT_MS: u64 = 10_000;

impl Table {
    /// Takes in what another tab has stored.
    pub fn catch_up(&mut self, now: Now) -> Option<Event> {
        self.store.retry();
        match &self.state {
            State::Empty => None,
            State::SettingUp(mode, behind) => {
                let theirs = self.store.current(*mode)?;
                let is_new = Some(&theirs.id) != behind.as_ref() && !theirs.game.is_over();
                let target = Target::Free(*mode);
                is_new.then(|| {
                    self.games.drop_answers();
                    self.seat(target, theirs);
                    Event::CaughtUp
                })
            }
            State::Playing(target, ours) => {
                let event = self.catch_up_on(target.clone(), &ours.clone(), now);
                self.note_odds();
                event
            }
        }
    }

    /// Catches up, and refuses an intent that was meant for a position that is gone.
    pub(super) fn catch_up_before(
        &mut self,
        intent: &Intent,
        now: Now,
    ) -> Result<Option<Event>, Refusal> {
        let seen = self.seated().cloned();
        let Some(event) = self.catch_up(now) else {
            return Ok(None);
        };
        let games = seen
            .as_ref()
            .zip(self.seated())
            .filter(|(seen, is)| seen.id == is.id);
        let still_applies =
            passing::still_applies(intent, games.map(|(seen, is)| (&seen.game, &is.game)));
        still_applies.then_some(Some(event)).ok_or(Refusal::MovedOn)
    }

    /// Saves the game as an intent has left it, or takes it back to its earlier number of steps.
    pub(super) fn keep(&mut self, intent: &Intent, steps: usize, now: Now) -> Result<(), Refusal> {
        let State::Playing(_, record) = &mut self.state else {
            return Ok(());
        };
        if let Err(limit) = limits::check_growth(record) {
            record.game = record.game.rewound(steps);
            return Err(Refusal::TooLong(limit));
        }
        match self.store.save(record) {
            Saved::Stored if passing::is_players(intent) && record.game.steps() > steps => {
                let (record, millis) = (*record.clone(), now.millis);
                self.last_move = Some(LastMove { record, millis });
            }
            Saved::Stored | Saved::InMemory => {}
            Saved::Overtaken => {
                record.game = record.game.rewound(steps);
                self.catch_up(now);
                return Err(Refusal::MovedOn);
            }
        }
        Ok(())
    }

    fn seated(&self) -> Option<&Record> {
        match &self.state {
            State::Playing(_, record) => Some(record),
            State::Empty | State::SettingUp(..) => None,
        }
    }

    fn catch_up_on(&mut self, target: Target, ours: &Record, now: Now) -> Option<Event> {
        let followed = match target {
            Target::Link(_) => attempt::followed(&mut self.store, ours),
            _ => None,
        };
        match followed.or_else(|| self.stored(&target, true, now)) {
            Some(theirs) if theirs == *ours => return None,
            Some(theirs) => {
                let joined = self.join(ours, theirs, now);
                self.seat(target, joined);
            }
            // It was erased in another tab.
            None if ours.game.steps() > 0
                || ours.origin == Origin::Free
                || attempt::is_practice(ours)
                || target.seat().is_some() =>
            {
                self.last_move = None;
                self.begin(target, now);
            }
            None => return None,
        }
        Some(Event::CaughtUp)
    }

    /// The stored game, with this player's last move put back if it was undone and still applies.
    fn join(&mut self, ours: &Record, mut theirs: Record, now: Now) -> Record {
        let is_undone = |LastMove { record, .. }: &mut LastMove| {
            is_same_attempt(record, &theirs) && !theirs.game.continues(&record.game)
        };
        let Some(LastMove { record, millis }) = self.last_move.take_if(is_undone) else {
            return theirs;
        };
        // An import has chosen between the two, and has said so.
        if self.store.is_aside(ours) {
            return theirs;
        }
        let made = &record.game;
        let still_applies =
            made.continues(&theirs.game) || passing::differ_only_in_guesses(made, &theirs.game);
        if still_applies && now.millis.abs_diff(millis) < INSTANT_MS {
            theirs.game = theirs.game.merged(made);
            theirs.coached |= record.coached;
            self.store.save(&theirs);
        }
        if !theirs.game.continues(made) && !passing::has_last_guess_of(&theirs.game, made) {
            self.store.tell(Notice::Overtaken);
        }
        theirs
    }
}

/// A daily board has one attempt, though each tab notes its own time until the first move is stored.
fn is_same_attempt(ours: &Record, theirs: &Record) -> bool {
    ours.id == theirs.id && (ours.began == theirs.began || matches!(ours.origin, Origin::Daily(_)))
}
