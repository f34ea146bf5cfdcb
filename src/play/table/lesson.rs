//! A move on a lesson's board.

use super::{Now, State, Table, settings_for};
use crate::play::games::Games;
use crate::play::{Event, Intent, Refusal};

impl Table {
    pub(super) fn play_in_lesson(
        &mut self,
        intent: &Intent,
        now: Now,
    ) -> Result<Vec<Event>, Refusal> {
        let State::Playing(target, record) = &mut self.state else {
            return Ok(Vec::new());
        };
        // A copy, so that nothing done here changes the device's own.
        let mut settings = settings_for(target, record, &mut self.store);
        if !Games::suits_a_lesson(intent, settings.coach) {
            return Err(Refusal::SetForLesson);
        }
        let before = (record.game.steps(), record.coached);
        let events = self.games.act(&mut record.game, intent, &mut settings)?;
        record.game.end_run();
        record.coached |= events.iter().any(Games::is_hint);
        if (record.game.steps(), record.coached) != before {
            self.keep(intent, before.0, now)?;
        }
        Ok(events)
    }
}
