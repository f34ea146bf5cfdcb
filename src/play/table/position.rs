//! What an address was showing, so that a reload or Back finds it again.

use super::{Now, State, Table};
use crate::play::{Problem, Target, attempt};
use crate::record::{Game, Settings, read_place, write_place};
use crate::rules::place_match::Player;

/// A set-up screen, by who is to start. No game has such an id.
const SET_UP: [&str; 2] = ["set-up", "set-up-rematch"];
/// Follows a game's id until the player turns off the coach that its link brought.
const LINKS_COACH: &str = "coach";

impl Table {
    /// Words for what the address does not say: a set-up screen or which game is open, and the
    /// countries given for the next board.
    pub fn position(&self) -> String {
        let (mut words, given) = match &self.state {
            State::Empty => return String::new(),
            State::SettingUp(..) => {
                let screen = SET_UP[self.games.first() as usize];
                (vec![screen.to_owned()], self.games.answers().to_vec())
            }
            State::Playing(target, record) => {
                let given = self.games.given_for(&record.game);
                let mut words = vec![record.id.clone()];
                if target.link().is_some_and(|link| link.coach) {
                    words.push(LINKS_COACH.into());
                }
                if !given.is_empty() {
                    words.push(stage(&record.game));
                }
                (words, given)
            }
        };
        words.extend(given.iter().map(write_place));
        words.join(" ")
    }

    /// Opens an address as it was at a [`Self::position`], as far as that still holds.
    pub fn reopen(&mut self, mut target: Target, position: &str, now: Now) -> Result<(), Problem> {
        let (id, rest) = position.split_once(' ').unwrap_or((position, ""));
        let says = |word: &str| rest.split(' ').any(|said| said == word);
        let given = rest.split(' ').filter_map(read_place);
        if let Target::Link(link) = &mut target {
            link.coach &= says(LINKS_COACH);
        }
        self.enter(target, true, Some(id), now)?;
        let first = Player::BOTH
            .into_iter()
            .find(|first| SET_UP[*first as usize] == id);
        match (&self.state, first) {
            (State::SettingUp(mode, _) | State::Playing(Target::Free(mode), _), Some(first)) => {
                self.ask(*mode);
                self.games.let_start(first);
                let room = answers_before_last(&self.store.settings());
                self.games.take_answers(given.clone().take(room).collect());
            }
            (State::Playing(target @ Target::Link(_), open), None)
                if attempt::first_id(id) == attempt::first_id(&open.id) =>
            {
                let left = self.store.game(id);
                if let Some(record) =
                    left.and_then(|left| attempt::followed(&mut self.store, &left))
                {
                    self.seat(target.clone(), record);
                }
            }
            _ => {}
        }
        if let State::Playing(_, record) = &self.state
            && record.id == id
            && says(&stage(&record.game))
        {
            self.games.recall_given(&record.game, given.collect());
        }
        Ok(())
    }
}

/// Countries given between two boards of Rounds hold only while the game stands as it did.
fn stage(game: &Game) -> String {
    format!("step-{}", game.steps())
}

/// The options may have changed since the answers were given.
fn answers_before_last(settings: &Settings) -> usize {
    match settings.deck {
        Some(_) => 0,
        None => settings.match_size.places() - 1,
    }
}
