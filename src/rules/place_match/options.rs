use super::Size;

const TURNS_EACH: usize = 4;

/// One of the two players. A solo player is `One`, and the computer is `Two`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1.
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// Both players.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Whose go it is after `goes` goes, when this player starts.
    pub(super) fn after(self, goes: usize) -> Self {
        if goes.is_multiple_of(2) {
            self
        } else {
            self.other()
        }
    }
}

/// When a picked card shows its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// As soon as it is picked.
    OneAtATime,
    /// Only when both cards are picked.
    Together,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// It forgets most of what it sees.
    Forgetful,
    /// It remembers the last few turns.
    Fair,
    /// It remembers everything.
    Perfect,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// One player solves one board.
    Solo,
    /// Each player solves up to this many boards, 1 to 4; fewest turns wins.
    Rounds(u8),
    /// The players share a board; most pairs wins.
    OneBoard {
        /// Whether to play until every pair is found, as larger boards always do.
        play_on: bool,
    },
}

/// Who plays on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// One player, alone.
    Solo,
    /// One of two players, in Rounds.
    Own(Player),
    /// Both players, by turns.
    Shared {
        /// Who has the first turn.
        first: Player,
        /// The most turns that each may take, if there is a limit.
        turns_each: Option<usize>,
    },
}

/// What is settled before the first deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The size of every board.
    pub size: Size,
    /// When picked cards show.
    pub turning: Turning,
    /// How the game is won.
    pub contest: Contest,
    /// Who starts.
    pub first: Player,
    /// The computer's level, if it is Player 2.
    pub computer: Option<Level>,
}

impl Options {
    /// One player on 3×3, turning one card at a time.
    pub const SOLO: Self = Self {
        size: Size::SMALL,
        turning: Turning::OneAtATime,
        contest: Contest::Solo,
        first: Player::One,
        computer: None,
    };

    /// The most rounds that a game may have.
    pub const MOST_ROUNDS: u8 = 4;

    /// The number of boards in a full game.
    pub fn boards(self) -> usize {
        match self.contest {
            Contest::Rounds(rounds) => 2 * usize::from(rounds.clamp(1, Self::MOST_ROUNDS)),
            Contest::Solo | Contest::OneBoard { .. } => 1,
        }
    }

    /// Who plays a game's board with this number, from 0.
    pub fn seats(self, board: usize) -> Seats {
        match self.contest {
            Contest::Solo => Seats::Solo,
            Contest::Rounds(_) => Seats::Own(self.first.after(board)),
            Contest::OneBoard { play_on } => Seats::Shared {
                first: self.first,
                turns_each: (!play_on && self.size == Size::SMALL).then_some(TURNS_EACH),
            },
        }
    }
}
