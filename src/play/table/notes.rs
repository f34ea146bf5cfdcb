//! What a record must remember that is no step of its game.

use super::{State, Table, settings_for};
use crate::play::games::Games;
use crate::play::{Target, Verdict};

impl Table {
    /// Keeps a challenge's score with the game, so that its review gives the same verdict.
    ///
    /// The first to be played against stays. One that ties with a finished game may be the player's own.
    pub(super) fn note_challenge(&mut self) {
        if let State::Playing(Target::Link(link), record) = &mut self.state
            && let Some(score) = link.to_beat
            && (record.to_beat.is_none() || record.game.steps() == 0)
            && !Verdict::is_tie(&record.game, score)
            && link.to_beat != record.to_beat
        {
            record.to_beat = link.to_beat;
            self.store.save(record);
        }
    }

    /// Marks the game as coached if the page is about to show its odds.
    pub(super) fn note_odds(&mut self) {
        if let State::Playing(target, record) = &mut self.state
            && !record.coached
            && Games::has_odds(&record.game)
            && settings_for(target, record, &mut self.store).coach
        {
            record.coached = true;
            self.store.save(record);
        }
    }
}
