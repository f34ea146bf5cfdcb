//! A class link's teams, and the boards that follow its first.

use super::{Game, packed};
use crate::rules::{Dice, crossout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// The teams' names; empty where none was given.
    pub names: [String; 2],
    /// A run has no last board, so its later ones are dealt from this, as dailies are.
    pub seed: u32,
    /// The later boards of Rounds, each as a game of its own. They are written out, because the
    /// lists that countries are drawn from change between versions.
    pub later: Vec<Game>,
}

impl Class {
    /// The most characters of a name that a link carries.
    pub const LONGEST_NAME: usize = 20;

    /// A game that has just been dealt a later board, with the class's board in its place.
    pub fn redeal(&self, game: &Game) -> Option<Game> {
        let number = game.boards().checked_sub(2)?;
        match game {
            Game::Crossout(run) => {
                let view = run.board().view();
                let mut dice = Dice::seeded((u64::from(self.seed) << 32) + 1 + number as u64);
                let deal = crossout::Deal::random(view.size, &mut dice);
                game.with_deal_of(&Game::Crossout(crossout::Game::new(deal, view.clues)))
            }
            _ => game.with_deal_of(self.later.get(number)?),
        }
    }

    /// Whether it has every later board of this game, and no other.
    pub(super) fn suits(&self, game: &Game) -> bool {
        let options = |game: &Game| (game.deck(), game.place_match().map(|game| game.options()));
        let boards = game.place_match().map_or(1, |game| game.options().boards());
        self.later.len() + 1 == boards
            && self
                .later
                .iter()
                .all(|later| options(later) == options(game))
    }

    pub(super) fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.seed.to_le_bytes());
        for name in &self.names {
            push_counted(bytes, name.as_bytes());
        }
        bytes.push(self.later.len() as u8);
        for (flags, board) in self.later.iter().map(packed::pack) {
            bytes.push(flags);
            push_counted(bytes, &board);
        }
    }

    /// Reads it from the front of some bytes, and leaves the rest.
    pub(super) fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let name = |bytes: &mut &[u8]| {
            let name = str::from_utf8(take_counted(bytes)?).ok()?;
            (name.chars().count() <= Self::LONGEST_NAME).then(|| name.to_owned())
        };
        let board = |bytes: &mut &[u8]| packed::unpack(take(bytes)?, take_counted(bytes)?);
        Some(Self {
            seed: u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?),
            names: [name(bytes)?, name(bytes)?],
            later: (0..take(bytes)?)
                .map(|_| board(bytes))
                .collect::<Option<_>>()?,
        })
    }
}

fn push_counted(bytes: &mut Vec<u8>, part: &[u8]) {
    bytes.push(part.len() as u8);
    bytes.extend(part);
}

fn take(bytes: &mut &[u8]) -> Option<u8> {
    bytes.split_off_first().copied()
}

fn take_counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = usize::from(take(bytes)?);
    bytes.split_off(..length)
}
