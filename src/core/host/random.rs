//! The seeded randomness behind deals and trays. `protocol.md` spells it out, so it never changes.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// A stream of draws that is the same on every platform and in every release.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// Keys ChaCha8 with the seed's little-endian bytes, then zeros.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of a seed's independent streams; stream 0 is [`Random::new`]'s.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut random = Self::new(seed);
        random.0.set_stream(stream);
        random
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from exactly one draw. Its bias, at most `bound / 2^32`, is too small to see.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Fisher-Yates from the last item down. `rand`'s own shuffle differs between its releases.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64's step: different numbers give different ones, which look unrelated.
#[inline(always)]
pub const fn mix(code: u64) -> u64 {
    let code = code.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let code = (code ^ code >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let code = (code ^ code >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    code ^ code >> 31
}

/// Settings that give a property test the same cases on every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_is_the_chacha8_keystream_of_the_zero_key() {
        let mut random = Random::new(0);
        assert_eq!(random.next_u32().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
        assert_eq!(random.next_u32().to_le_bytes(), [0x89, 0x5f, 0x40, 0xd6]);
    }
}
