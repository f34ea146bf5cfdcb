//! A board with all that does not matter taken away: which card is where, and which letter is which.
//!
//! The page is built for size, which inlines nothing unasked; hence `inline(always)` on the solver's
//! smallest steps.

/// The kind of the empty cards. Each letter is one further kind.
pub const EMPTY: usize = 0;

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
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub unseen: u8,
    pub seen: u8,
}

/// One count for each kind, in five bits. The empty cards, which are few, take the top four.
#[derive(Clone, Copy, Debug)]
struct Counts(u64);

impl Counts {
    const LETTERS: u64 = (1 << 60) - 1;

    #[inline(always)]
    fn shift(kind: usize) -> usize {
        60 - 5 * kind
    }

    #[inline(always)]
    fn get(self, kind: usize) -> u8 {
        (self.0 >> Self::shift(kind) & 31) as u8
    }

    #[inline(always)]
    fn add(&mut self, kind: usize, change: i8) {
        self.0 = self
            .0
            .wrapping_add_signed(i64::from(change) << Self::shift(kind));
    }
}

/// All that the rest of the game depends on.
///
/// The solver copies one for every move that it tries. At 32 bytes, WebAssembly does that in
/// registers, and several times faster than it would a larger one.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub goal: Goal,
    /// The turns that both players have left, if there is a limit.
    pub turns_left: Option<u8>,
    /// The mover's pairs less the opponent's.
    pub lead: i8,
    /// The cards that have never been up.
    pub unseen: u8,
    kinds: u8,
    unseen_by_kind: Counts,
    seen_by_kind: Counts,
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
            unseen_by_kind: Counts(0),
            seen_by_kind: Counts(0),
            fingerprint: 0,
        }
    }

    /// Adds the next kind.
    pub fn add(&mut self, tally: Tally) {
        self.change(self.kinds(), tally.unseen as i8, tally.seen as i8);
        self.kinds += 1;
    }

    /// The number of kinds, finished ones included.
    #[inline(always)]
    pub fn kinds(&self) -> usize {
        self.kinds.into()
    }

    #[inline(always)]
    pub fn tally(&self, kind: usize) -> Tally {
        Tally {
            unseen: self.unseen_by_kind.get(kind),
            seen: self.seen_by_kind.get(kind),
        }
    }

    /// The state once an unseen card has proved to be of this kind.
    #[inline(always)]
    pub fn reveal(&self, kind: usize) -> Self {
        let mut next = *self;
        next.change(kind, -1, 1);
        next
    }

    /// The state at the start of the next turn, after one that matched this kind, or none.
    #[inline(always)]
    pub fn end_turn(&self, matched: Option<usize>) -> Self {
        let mut next = *self;
        if let Some(kind) = matched {
            next.change(kind, 0, -2);
            next.lead += 1;
        }
        next.lead = -next.lead;
        next.turns_left = self.turns_left.map(|turns| turns - 1);
        next
    }

    /// The chance that an unseen card is of this kind.
    #[inline(always)]
    pub fn chance(&self, kind: usize) -> f64 {
        f64::from(self.tally(kind).unseen) / f64::from(self.unseen)
    }

    /// Whether two seen cards of this kind would match.
    #[inline(always)]
    pub fn has_pair(&self, kind: usize) -> bool {
        kind != EMPTY && self.tally(kind).seen >= 2
    }

    /// The kind of another seen card that would not match a seen card of this kind, if there is one.
    pub fn mismatch_for(&self, own: usize) -> Option<usize> {
        if self.tally(EMPTY).seen > u8::from(own == EMPTY) {
            return Some(EMPTY);
        }
        (EMPTY + 1..self.kinds()).find(|&kind| kind != own && self.tally(kind).seen > 0)
    }

    /// Whether a pair of this kind is to be taken before anything else is considered.
    ///
    /// Alone, that loses nothing once the seen cards outnumber the unseen; until then each is
    /// better kept to match an unseen one. Without a limit on turns, rivals are taken to grab every
    /// pair, which keeps the game small and makes it end.
    #[inline(always)]
    pub fn must_take(&self, kind: usize) -> bool {
        let Tally { unseen, seen } = self.tally(kind);
        self.has_pair(kind)
            && self.turns_left.is_none()
            && (self.goal != Goal::Speed || seen > unseen)
    }

    pub fn is_over(&self) -> bool {
        let cards = self.unseen_by_kind.0 | self.seen_by_kind.0;
        self.turns_left == Some(0) || cards & Counts::LETTERS == 0
    }

    /// A 64-bit name for the state, shared by states that differ only in what cannot matter.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let lead = if self.goal == Goal::Win { self.lead } else { 0 };
        let turns = self.turns_left.map_or(0, |turns| turns + 1);
        let rest = u32::from_le_bytes([lead as u8, turns, self.goal as u8, 0xff]);
        self.fingerprint.wrapping_add(scramble(rest))
    }

    #[inline(always)]
    fn change(&mut self, kind: usize, unseen: i8, seen: i8) {
        let others = self.fingerprint.wrapping_sub(self.fingerprint_of(kind));
        self.unseen = self.unseen.wrapping_add_signed(unseen);
        self.unseen_by_kind.add(kind, unseen);
        self.seen_by_kind.add(kind, seen);
        self.fingerprint = others.wrapping_add(self.fingerprint_of(kind));
    }

    #[inline(always)]
    fn fingerprint_of(&self, kind: usize) -> u64 {
        let Tally { unseen, seen } = self.tally(kind);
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
#[inline(always)]
fn scramble(code: u32) -> u64 {
    let mixed = u64::from(code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ (mixed >> 31)
}
