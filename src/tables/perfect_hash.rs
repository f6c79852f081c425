//! A hash function without collisions on a fixed set of keys, so that a lookup needs no branch.

use crate::Table;

const KEYS_PER_BUCKET: usize = 3;

/// Keys fall into buckets by their high bits, and each bucket has a multiplier that sends its keys to free slots.
#[derive(Debug, PartialEq, Eq)]
pub struct PerfectHash {
    pub multipliers: Table<u32>,
    pub slots: usize,
}

impl PerfectHash {
    /// `keys` are distinct, with well mixed high bits.
    pub fn new(keys: &[u64]) -> Self {
        let mut hash = Self {
            multipliers: vec![1; keys.len() / KEYS_PER_BUCKET + 1].into(),
            slots: keys.len() * 9 / 8 + 8,
        };
        let mut sorted = keys.to_vec();
        sorted.sort_unstable();
        let mut buckets: Vec<_> = sorted.chunk_by(|&a, &b| hash.bucket(a) == hash.bucket(b)).collect();
        // Crowded buckets choose first, while most slots are free.
        buckets.sort_by_key(|bucket| std::cmp::Reverse(bucket.len()));

        let mut taken = vec![false; hash.slots];
        for keys in buckets {
            let bucket = hash.bucket(keys[0]);
            loop {
                let claimed = keys
                    .iter()
                    .take_while(|&&key| !std::mem::replace(&mut taken[hash.slot(key)], true))
                    .count();
                if claimed == keys.len() {
                    break;
                }
                keys[..claimed].iter().for_each(|&key| taken[hash.slot(key)] = false);
                // An even step keeps the multiplier odd.
                hash.multipliers.to_mut()[bucket] = hash.multipliers[bucket].wrapping_add(0x9e37_79ba);
            }
        }
        hash
    }

    /// A known key's own slot; for any other key, some slot.
    #[inline]
    pub fn slot(&self, key: u64) -> usize {
        scale(key.wrapping_mul(self.multipliers[self.bucket(key)].into()), self.slots)
    }

    #[inline]
    fn bucket(&self, key: u64) -> usize {
        scale(key, self.multipliers.len())
    }
}

/// Maps the whole range of `u64` evenly onto `0..range`.
#[inline]
fn scale(hash: u64, range: usize) -> usize {
    ((u128::from(hash) * range as u128) >> 64) as usize
}
