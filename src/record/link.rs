//! The opaque code in a challenge or a class link.

use super::mask::{masked, unmasked};
use super::seal::{Fault, Version, checksum};
use super::{Coach, Game, GameId, Terms, packed};

/// The most characters that an address may have after its `#`.
pub const LINK_LIMIT: usize = 2000;

/// The flags beside those that say which game it is.
const COACH: u8 = 2;
const TO_BEAT: u8 = 4;
const CLASS: u8 = 16;

/// No word is this long and made only of a code's digits, and no code is this short.
const SHORTEST_CODE: usize = 16;

/// A board and its terms: what a set board, a challenge or a class link gives, and a lesson
/// gives up to ten of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game, of which only the options and the first deal are written.
    pub game: Game,
    pub terms: Terms,
}

impl Link {
    /// The code: the bytes are masked with noise drawn from their checksum, so it shows no answer.
    pub fn write(&self) -> String {
        let terms = &self.terms;
        let [low, high] = terms.to_beat.unwrap_or(0).to_le_bytes();
        let (kind, board) = packed::pack(&self.game);
        let flags = kind
            + COACH * u8::from(terms.coach == Coach::Offered)
            + TO_BEAT * u8::from(terms.to_beat.is_some())
            + CLASS * u8::from(terms.class.is_some());
        let mut bytes = vec![self.version() as u8, flags, low, high];
        bytes.extend(terms.pack_class().unwrap_or_default());
        bytes.extend(board);
        packed::to_digits(&masked(bytes))
    }

    /// Whether a character can be part of a code.
    pub fn is_digit(character: char) -> bool {
        u8::try_from(character).is_ok_and(|byte| packed::is_digit(byte.to_ascii_lowercase()))
    }

    /// Whether a word is meant as a code, though it may be damaged.
    pub fn looks_like_code(word: &str) -> bool {
        (word.get(..SHORTEST_CODE)).is_some_and(|start| start.chars().all(Self::is_digit))
    }

    /// Reads a code, in small letters or capitals.
    pub fn read(code: &str) -> Result<Self, Fault> {
        let code = code.to_ascii_lowercase();
        let bytes = packed::from_digits(&code).and_then(unmasked);
        let bytes = bytes.ok_or(Fault::Damaged)?;
        if bytes.first() > Some(&(Version::Two as u8)) {
            return Err(Fault::Newer);
        }
        Self::unpack(&bytes)
            .filter(|link| link.write() == code)
            .ok_or(Fault::Damaged)
    }

    /// The id of the first attempt at its board: the same for every link to that board.
    pub fn id(&self) -> GameId {
        let words = self.game.unplayed().write();
        let backwards: Vec<u8> = words.bytes().rev().collect();
        GameId::Link {
            board: [checksum(words.as_bytes()), checksum(&backwards)],
            attempt: 1,
        }
    }

    /// The lowest version that can hold it.
    fn version(&self) -> Version {
        match self.terms.class {
            Some(_) => Version::Two,
            None => self.game.unplayed().version(),
        }
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (&[_version, flags, low, high], mut rest) = bytes.split_first_chunk()?;
        let score = i16::from_le_bytes([low, high]);
        let mut terms = Terms::challenge((flags & TO_BEAT != 0).then_some(score));
        if flags & COACH != 0 {
            terms.coach = Coach::Offered;
        }
        if flags & CLASS != 0 {
            terms.unpack_class(&mut rest)?;
        }
        let game = packed::unpack(flags, rest)?;
        let is_sound = terms.class.iter().all(|class| class.suits(&game));
        is_sound.then_some(Self { game, terms })
    }
}
