use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A source of uniform choices that is the same on every platform and in every version.
///
/// Only the raw words of a named generator are used: `rand` does not promise that its shuffles
/// and ranges stay the same, and daily boards must.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that start from 32 bytes of entropy.
    pub fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(entropy))
    }

    /// Dice that roll the same for the same seed, which SplitMix64 spreads over the whole state.
    pub fn seeded(mut seed: u64) -> Self {
        let mut state = [0; 32];
        for word in state.chunks_exact_mut(8) {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (seed ^ (seed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            word.copy_from_slice(&(mixed ^ (mixed >> 31)).to_le_bytes());
        }
        Self::from_entropy(state)
    }

    /// 64 uniform bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..count`.
    ///
    /// # Panics
    /// If `count` is zero.
    pub fn below(&mut self, count: usize) -> usize {
        assert!(count > 0, "there is nothing to choose from");
        // Rejecting what is too large, rather than taking a remainder, leaves no bias.
        let mask = count.next_power_of_two() as u64 - 1;
        loop {
            let roll = (self.word() & mask) as usize;
            if roll < count {
                return roll;
            }
        }
    }

    /// `count` different numbers of `0..total`, in uniformly random order.
    pub(crate) fn draw(&mut self, count: usize, total: usize) -> Vec<usize> {
        let mut left: Vec<usize> = (0..total).collect();
        (0..count)
            .map(|_| left.remove(self.below(left.len())))
            .collect()
    }
}
