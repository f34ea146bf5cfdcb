//! The one mid-end of both games: it carries out commands, and keeps each game saved.
//!
//! It holds no open game. [`Seating`] finds that afresh each time, from the visit and the saves.

mod opening;
mod tabs;
mod witness;

use super::games::Games;
use super::visit::Showing;
use super::{
    Command, Event, Intent, Now, Refusal, Saved, Seating, Store, Visit, attempt, limits, passing,
};
use crate::record::{Coach, Origin, Record};
use crate::rules::Dice;
use witness::Witness;

pub struct Table {
    pub store: Store,
    pub games: Games,
    witness: Witness,
}

type Answer = Result<Vec<Event>, Refusal>;

impl Table {
    pub fn new(store: Store, dice: Dice) -> Self {
        Self {
            store,
            games: Games::new(dice),
            witness: Witness::default(),
        }
    }

    /// Carries out a command on the game as it is stored now, and stores the result.
    pub fn act(&mut self, visit: &mut Visit, command: &Command, now: Now) -> Answer {
        let intent = &command.intent;
        let seen = self.witness.record().cloned();
        let caught_up = self.catch_up(visit, now);
        let seating = Seating::at(visit, &self.store, now).unwrap_or(Seating::Empty);
        let answer = match seating {
            _ if !passing::still_applies(command, seen.as_ref(), &seating) => {
                // Nobody is waiting for a timer's answer.
                (passing::is_timer(intent).then(Vec::new)).ok_or(Refusal::MovedOn)
            }
            Seating::Empty => Ok(Vec::new()),
            Seating::SetUp(mode) => self.set_up(visit, mode, intent, now),
            Seating::Game(record) => self.act_on(visit, *record, intent, now),
        };
        self.settle(visit, now);
        Ok(caught_up.into_iter().chain(answer?).collect())
    }

    fn act_on(&mut self, visit: &mut Visit, record: Record, intent: &Intent, now: Now) -> Answer {
        let coach = record.terms.coach;
        if record.id.is_of_lesson() && !Games::suits_a_lesson(intent, coach == Coach::Fixed(true)) {
            return Err(Refusal::SetForLesson);
        }
        match (intent, record.origin) {
            (Intent::Coach(_), _) if coach.is_fixed() => return Err(Refusal::SetForClass),
            (Intent::Coach(is_on), _) => return Ok(self.switch_coach(record, *is_on)),
            (Intent::SetUp, Origin::Free) => visit.spot.show(Showing::SetUp),
            (Intent::Again, Origin::Free) if record.game.is_over() => {
                self.play_another(visit, &record, now);
            }
            (Intent::Again | Intent::StartOver, Origin::Link) => {
                let next = attempt::left_behind(&self.store, &record)
                    .filter(|_| *intent == Intent::Again)
                    .unwrap_or_else(|| attempt::practice(&self.store, &record, now));
                // If another tab has begun this attempt meanwhile, that one is shown.
                _ = self.store.save(&next);
                visit.spot.show(Showing::Game(next.id));
            }
            _ => return self.play(visit, record, intent, now),
        }
        Ok(vec![Event::Opened])
    }

    fn switch_coach(&mut self, mut record: Record, is_on: bool) -> Vec<Event> {
        self.store.change_settings(|own| own.coach = is_on);
        if record.terms.coach == Coach::Offered {
            record.terms.coach = Coach::Declined;
            _ = self.store.save(&record);
        }
        vec![Event::CoachSwitched(is_on)]
    }

    fn play(&mut self, visit: &mut Visit, before: Record, intent: &Intent, now: Now) -> Answer {
        let mut record = before.clone();
        let (draft, store) = (&mut visit.spot.draft, &self.store);
        let events = self.games.act(&mut record, intent, draft, store)?;
        record.coached |= events.iter().any(Games::is_hint);
        if record == before {
            return Ok(events);
        }
        if record.game.boards() > before.game.boards()
            && let Some(class) = &record.terms.class
            && let Some(game) = class.redeal(&record.game)
        {
            record.game = game;
        }
        if record.id.is_of_lesson() {
            record.game.end_run();
        }
        // A game begins with its first step, however long ago its board was opened.
        if before.game.steps() == 0 && record.game.steps() > 0 {
            record.day = now.day;
        }
        limits::check_growth(&record).map_err(Refusal::TooLong)?;
        match self.store.save(&record) {
            Saved::Stored if passing::is_players(intent) && record.game != before.game => {
                self.witness.note_move(&record, now);
            }
            Saved::Stored | Saved::Held => {}
            Saved::Conflict => return Err(Refusal::MovedOn),
        }
        if record.terms.overrule(self.store.settings()).prompts && Games::has_taught(&record.game) {
            self.store.change_settings(|own| own.prompts = false);
        }
        if record.origin == Origin::Free && before.game.steps() < record.game.steps() {
            self.take_up(&record);
        }
        Ok(events)
    }
}
