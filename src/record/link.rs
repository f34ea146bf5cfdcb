//! The opaque code in a challenge or a class link.

use super::seal::{Fault, checksum};
use super::{Game, crossout, place_match};
use crate::rules::Dice;

/// The most characters that an address may have after its `#`.
pub const LINK_LIMIT: usize = 2000;

const VERSION: u8 = 1;
/// Sixteen digits with no vowel among them, so that a code never spells a word.
const DIGITS: &[u8; 16] = b"0123456789bdfhjk";

/// A board, with its options, that a link gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game, of which only the options and the first deal are written.
    pub game: Game,
    /// Whether the coach is turned on.
    pub coach: bool,
    /// The sender's points or turns, in a challenge.
    pub to_beat: Option<i16>,
}

impl Link {
    /// The code: the bytes are masked with noise drawn from their checksum, so it shows no answer.
    pub fn write(&self) -> String {
        let [low, high] = self.to_beat.unwrap_or(0).to_le_bytes();
        let kind = matches!(self.game, Game::Match(_));
        let flags =
            u8::from(kind) + 2 * u8::from(self.coach) + 4 * u8::from(self.to_beat.is_some());
        let mut bytes = vec![VERSION, flags, low, high];
        match &self.game {
            Game::Crossout(game) => crossout::pack(game, &mut bytes),
            Game::Match(game) => place_match::pack(game, &mut bytes),
        }
        let sum = checksum(&bytes);
        mask(&mut bytes, sum);
        let mut code = String::new();
        for byte in sum.to_le_bytes().iter().chain(&bytes) {
            code.push(DIGITS[usize::from(byte / 16)].into());
            code.push(DIGITS[usize::from(byte % 16)].into());
        }
        code
    }

    /// Reads a code, in small letters or capitals.
    pub fn read(code: &str) -> Result<Self, Fault> {
        let code = code.to_ascii_lowercase();
        let bytes = unmask(&code).ok_or(Fault::Damaged)?;
        if bytes.first() > Some(&VERSION) {
            return Err(Fault::Newer);
        }
        Self::unpack(&bytes)
            .filter(|link| link.write() == code)
            .ok_or(Fault::Damaged)
    }

    /// The id of the game that it opens: the same for every link to the same board.
    pub fn id(&self) -> String {
        let words = self.game.rewound(0).write();
        let backwards: Vec<u8> = words.bytes().rev().collect();
        format!(
            "link-{}-{}",
            checksum(words.as_bytes()),
            checksum(&backwards)
        )
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let [VERSION, flags, low, high, board @ ..] = bytes else {
            return None;
        };
        Some(Self {
            game: match flags & 1 {
                0 => Game::Crossout(crossout::unpack(board)?),
                _ => Game::Match(place_match::unpack(board)?),
            },
            coach: flags & 2 != 0,
            to_beat: (flags & 4 != 0).then(|| i16::from_le_bytes([*low, *high])),
        })
    }
}

fn mask(bytes: &mut [u8], sum: u32) {
    let mut noise = Dice::seeded(sum.into());
    for byte in bytes {
        *byte ^= noise.word() as u8;
    }
}

fn unmask(code: &str) -> Option<Vec<u8>> {
    let value = |digit: &u8| DIGITS.iter().position(|known| known == digit);
    let mut bytes = Vec::new();
    for pair in code.as_bytes().chunks(2) {
        bytes.push((value(pair.first()?)? * 16 + value(pair.get(1)?)?) as u8);
    }
    let sum = u32::from_le_bytes(*bytes.first_chunk()?);
    let mut bytes = bytes.split_off(4);
    mask(&mut bytes, sum);
    (checksum(&bytes) == sum).then_some(bytes)
}
