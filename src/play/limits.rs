//! How long a save may be. Each limit is far beyond real play, and keeps the page quick.

use crate::record::{Entry, Game, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    /// Turns on one board of Place Match.
    Turns,
    /// Boards in one run.
    Boards,
    /// Characters in a player's name.
    Name,
    /// Characters in a save.
    Line,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Turns => 2000,
            Self::Boards => 1000,
            Self::Name => 100,
            Self::Line => 1_000_000,
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most() {
            Err(self)
        } else {
            Ok(())
        }
    }
}

/// Checks what was read from a line. The line's own length is checked before it is read.
pub(super) fn check(entry: &Entry) -> Result<(), Limit> {
    match entry {
        Entry::Settings(settings) => check_names(&settings.players),
        Entry::Game(record) => check_names(&record.names).and_then(|()| check_game(&record.game)),
        _ => Ok(()),
    }
}

/// Checks a game in play, so that it never grows into a save that would be refused.
pub(super) fn check_growth(record: &Record) -> Result<(), Limit> {
    let entry = Entry::Game(record.clone().into());
    check(&entry).and_then(|()| Limit::Line.check(entry.write().len()))
}

/// A field's `maxlength` does not hold against every on-screen keyboard.
pub(super) fn shorten(name: &mut String) {
    if let Some((end, _)) = name.char_indices().nth(Limit::Name.most()) {
        name.truncate(end);
    }
}

fn check_names(names: &[String; 2]) -> Result<(), Limit> {
    let check = |name: &String| Limit::Name.check(name.chars().count());
    names.iter().try_for_each(check)
}

fn check_game(game: &Game) -> Result<(), Limit> {
    match game {
        Game::Crossout(game) => Limit::Boards.check(game.boards().count()),
        Game::Match(game) => game
            .boards()
            .try_for_each(|board| Limit::Turns.check(board.view().turns.len())),
    }
}
