//! The options of Place Match as words and as a link's bytes, for letters and decks alike.

use super::words::{Word, Words, field};
use crate::rules::place_match::{Contest, Deal, Game, Level, Options, Player, Turning};

impl Word for Turning {
    const ALL: &[Self] = &[Self::OneAtATime, Self::Together];

    fn word(self) -> &'static str {
        match self {
            Self::OneAtATime => "singly",
            Self::Together => "together",
        }
    }
}

impl Word for Player {
    const ALL: &[Self] = &[Self::One, Self::Two];

    fn word(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
        }
    }
}

impl Word for Option<Level> {
    const ALL: &[Self] = &[
        None,
        Some(Level::Forgetful),
        Some(Level::Fair),
        Some(Level::Perfect),
    ];

    fn word(self) -> &'static str {
        match self {
            None => "none",
            Some(Level::Forgetful) => "forgetful",
            Some(Level::Fair) => "fair",
            Some(Level::Perfect) => "perfect",
        }
    }
}

impl Word for Contest {
    const ALL: &[Self] = &[
        Self::Solo,
        Self::Rounds(1),
        Self::Rounds(2),
        Self::Rounds(3),
        Self::Rounds(4),
        Self::OneBoard { play_on: false },
        Self::OneBoard { play_on: true },
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Rounds(..=1) => "rounds-1",
            Self::Rounds(2) => "rounds-2",
            Self::Rounds(3) => "rounds-3",
            Self::Rounds(4..) => "rounds-4",
            Self::OneBoard { play_on: false } => "board",
            Self::OneBoard { play_on: true } => "board-to-end",
        }
    }
}

pub fn write_options(options: Options) -> String {
    format!(
        "contest={} turning={} first={} computer={}",
        options.contest.word(),
        options.turning.word(),
        options.first.word(),
        options.computer.word(),
    )
}

/// All but the size, which the deal gives.
pub fn read_options(words: &mut Words) -> Option<Options> {
    Some(Options {
        contest: Word::from_word(field(words, "contest")?)?,
        turning: Word::from_word(field(words, "turning")?)?,
        first: Word::from_word(field(words, "first")?)?,
        computer: Word::from_word(field(words, "computer")?)?,
        ..Options::SOLO
    })
}

pub fn pack_options(options: Options) -> [u8; 4] {
    [
        options.contest.index(),
        options.turning.index(),
        options.first.index(),
        options.computer.index(),
    ]
}

/// All but the size, which the deal gives.
pub fn unpack_options([contest, turning, first, computer]: [u8; 4]) -> Option<Options> {
    Some(Options {
        contest: Word::from_index(contest)?,
        turning: Word::from_index(turning)?,
        first: Word::from_index(first)?,
        computer: Word::from_index(computer)?,
        ..Options::SOLO
    })
}

/// A game whose size is that of its first deal.
pub fn begin(deal: Deal, mut options: Options) -> Option<Game> {
    options.size = deal.size();
    Game::new(deal, options).ok()
}
