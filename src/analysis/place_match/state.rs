//! A board with all that does not matter taken away: which card is where, and which letter is which.

/// The kind of the empty cards. Each letter is one further kind.
pub const EMPTY: usize = 0;
/// The empty cards, and the twelve letters of the largest board.
const MOST_KINDS: usize = 13;

/// What a player is after, and so what a state's value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Alone: the turns still to be spent without a match, negated.
    Speed,
    /// On a shared board: the pairs that the mover will yet find, less the opponent's.
    Lead,
    /// On a shared board with few turns: the mover's chance to win, less the chance to lose.
    Win,
}

/// A card to pick. All unseen cards are alike, and so are the seen cards of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Unseen,
    Seen(usize),
}

/// The unmatched cards of one kind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub unseen: u8,
    pub seen: u8,
}

/// All that the rest of the game depends on.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub goal: Goal,
    /// The turns that both players have left, if there is a limit.
    pub turns_left: Option<u8>,
    /// The mover's pairs less the opponent's.
    pub lead: i8,
    pub kinds: usize,
    pub unseen: u8,
    pub tallies: [Tally; MOST_KINDS],
    /// The sum of the kinds' fingerprints, in which their order is lost.
    fingerprint: u64,
}

impl State {
    /// A state with no cards yet.
    pub fn new(goal: Goal, turns_left: Option<u8>, lead: i8) -> Self {
        Self {
            goal,
            turns_left,
            lead,
            kinds: 0,
            unseen: 0,
            tallies: [Tally::default(); MOST_KINDS],
            fingerprint: 0,
        }
    }

    /// Adds the next kind.
    pub fn add(&mut self, tally: Tally) {
        self.set(self.kinds, tally);
        self.kinds += 1;
    }

    /// The state once an unseen card has proved to be of this kind.
    pub fn reveal(&self, kind: usize) -> Self {
        let (mut next, mut tally) = (*self, self.tallies[kind]);
        tally.unseen -= 1;
        tally.seen += 1;
        next.set(kind, tally);
        next
    }

    /// The state at the start of the next turn, after one that matched this kind, or none.
    pub fn end_turn(&self, matched: Option<usize>) -> Self {
        let mut next = *self;
        if let Some(kind) = matched {
            let mut tally = self.tallies[kind];
            tally.seen -= 2;
            next.set(kind, tally);
            next.lead += 1;
        }
        next.lead = -next.lead;
        next.turns_left = self.turns_left.map(|turns| turns - 1);
        next
    }

    /// The chance that an unseen card is of this kind.
    pub fn chance(&self, kind: usize) -> f64 {
        f64::from(self.tallies[kind].unseen) / f64::from(self.unseen)
    }

    /// Whether two seen cards of this kind would match.
    pub fn has_pair(&self, kind: usize) -> bool {
        kind != EMPTY && self.tallies[kind].seen >= 2
    }

    /// Whether a pair of this kind is to be taken before anything else is considered.
    ///
    /// Alone, that loses nothing once the seen cards outnumber the unseen; until then each is
    /// better kept to match an unseen one. Without a limit on turns, rivals are taken to grab every
    /// pair, which keeps the game small and makes it end.
    pub fn must_take(&self, kind: usize) -> bool {
        let Tally { unseen, seen } = self.tallies[kind];
        self.has_pair(kind)
            && self.turns_left.is_none()
            && (self.goal != Goal::Speed || seen > unseen)
    }

    pub fn is_over(&self) -> bool {
        let mut letters = self.tallies[EMPTY + 1..self.kinds].iter();
        self.turns_left == Some(0) || letters.all(|tally| tally.unseen + tally.seen == 0)
    }

    /// A 64-bit name for the state, shared by states that differ only in what cannot matter.
    pub fn key(&self) -> u64 {
        let lead = if self.goal == Goal::Win { self.lead } else { 0 };
        let turns = self.turns_left.map_or(0, |turns| turns + 1);
        let rest = u32::from_le_bytes([lead as u8, turns, self.goal as u8, 0xff]);
        self.fingerprint.wrapping_add(scramble(rest))
    }

    fn set(&mut self, kind: usize, tally: Tally) {
        let old = std::mem::replace(&mut self.tallies[kind], tally);
        self.unseen = self.unseen + tally.unseen - old.unseen;
        self.fingerprint = (self
            .fingerprint
            .wrapping_sub(self.fingerprint_of(kind, old)))
        .wrapping_add(self.fingerprint_of(kind, tally));
    }

    fn fingerprint_of(&self, kind: usize, Tally { unseen, seen }: Tally) -> u64 {
        // Alone, spare pairs cost no miss, so they leave the value as it is.
        let seen = if self.goal == Goal::Speed && seen > unseen {
            unseen
        } else {
            seen
        };
        let code = u32::from(unseen) << 8 | u32::from(seen);
        scramble(if kind == EMPTY { code << 16 } else { code })
    }
}

/// Spreads a code over 64 bits, and keeps zero at zero so that a finished letter drops out.
fn scramble(code: u32) -> u64 {
    let mixed = u64::from(code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 31)
}
