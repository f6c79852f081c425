//! Words by their tails: the letters after the first, in any order.

use bytemuck::{Pod, Zeroable};

use super::perfect_hash::PerfectHash;
use crate::table::{self, Embedded, Table};
use crate::{Letter, LetterSet, MAX_LETTERS};
use crate::{MAX_RACK, Word};

const PRIMES: [u16; MAX_LETTERS] = [
    3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103,
    107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179, 181, 191, 193, 197, 199, 211, 223,
    227, 229, 233, 239, 241, 251, 257, 263, 269, 271, 277, 281, 283, 293, 307, 311, 313,
];

/// A handful of letters as a product of primes. Keys are exact: a test shows that the few products which pass
/// 64 bits wrap onto no other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct TailKey(u64);

impl TailKey {
    /// The key of no letters. Being odd it loses nothing, and it mixes every product's high bits for free.
    pub const EMPTY: Self = Self(0x9e37_79b9_7f4a_7c15);

    #[inline]
    pub fn factor(letter: Letter) -> u64 {
        PRIMES[letter.index()].into()
    }

    /// Adds the letters whose factors multiply to `factors`.
    #[inline]
    pub fn times(self, factors: u64) -> Self {
        Self(self.0.wrapping_mul(factors))
    }
}

/// The little that most lookups need of a tail, so that all of it stays in cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Summary {
    /// The low half of the key.
    check: u32,
    firsts: LetterSet,
}

/// Where the words that share a tail are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Bucket {
    key: TailKey,
    start: u32,
    end: u32,
}

/// The tails of one length. Each length has its own table, because the short ones are the busiest.
#[derive(Debug, PartialEq, Eq)]
pub struct Tails {
    hash: PerfectHash,
    summaries: Table<Summary>,
    buckets: Table<Bucket>,
    /// Bucket after bucket. Each begins with one word for each first letter, in alphabet order.
    words: Table<Word>,
}

impl Tails {
    /// For each length from 1, the tails of the words that a move could place.
    pub fn by_length<'a>(words: impl Iterator<Item = &'a [Letter]>) -> [Self; MAX_RACK] {
        let mut by_length: [Vec<_>; MAX_RACK] = Default::default();
        for letters in words {
            if let Some(word) = Word::new(letters) {
                let factors =
                    letters[1..].iter().map(|&letter| TailKey::factor(letter)).fold(1, u64::wrapping_mul);
                by_length[letters.len() - 2].push((TailKey::EMPTY.times(factors), word));
            }
        }
        by_length.map(Self::new)
    }

    fn new(mut keyed: Vec<(TailKey, Word)>) -> Self {
        keyed.sort_unstable();
        let groups = || keyed.chunk_by(|a, b| a.0 == b.0).map(|group| (group[0].0, group));
        let hash = PerfectHash::new(&groups().map(|(TailKey(key), _)| key).collect::<Vec<_>>());
        let (mut summaries, mut buckets) =
            (vec![Summary::default(); hash.slots], vec![Bucket::default(); hash.slots]);
        let mut words = Vec::with_capacity(keyed.len());
        for (key, group) in groups() {
            let (slot, start) = (hash.slot(key.0), words.len() as u32);
            let by_first = || group.chunk_by(|a, b| a.1.first() == b.1.first());
            words.extend(by_first().map(|alike| alike[0].1));
            words.extend(by_first().flat_map(|alike| &alike[1..]).map(|&(_, word)| word));
            buckets[slot] = Bucket { key, start, end: words.len() as u32 };
            summaries[slot].check = key.0 as u32;
            group.iter().for_each(|(_, word)| summaries[slot].firsts.insert(word.first()));
        }
        Self { hash, summaries: summaries.into(), buckets: buckets.into(), words: words.into() }
    }

    pub fn write(&self, file: &mut Vec<u8>) {
        table::write(&self.hash.multipliers, file);
        table::write(&self.summaries, file);
        table::write(&self.buckets, file);
        table::write(&self.words, file);
    }

    pub fn read(file: &mut Embedded) -> Self {
        let (multipliers, summaries) = (file.read(), file.read());
        let hash = PerfectHash { multipliers, slots: summaries.len() };
        Self { hash, summaries, buckets: file.read(), words: file.read() }
    }

    /// The letters that a tail completes to a word. Once in billions of tries, a tail with no words gets
    /// another's letters; [`Tails::words`] is exact.
    #[inline(always)]
    pub fn firsts(&self, key: TailKey) -> LetterSet {
        let summary = self.summaries[self.hash.slot(key.0)];
        std::hint::select_unpredictable(summary.check == key.0 as u32, summary.firsts, LetterSet::default())
    }

    /// One of a tail's words that begins with one of `letters`, in an alphabet whose [`LetterSet`]s are exact.
    #[inline(always)]
    pub fn word(&self, key: TailKey, letters: LetterSet) -> Option<Word> {
        let firsts = self.firsts(key).bits();
        let first = LetterSet::from_bits(firsts & letters.bits()).next()?;
        self.words(key).get((firsts & ((1 << first.bit()) - 1)).count_ones() as usize).copied()
    }

    /// All of a tail's words.
    #[inline(always)]
    pub fn words(&self, key: TailKey) -> &[Word] {
        let bucket = self.buckets[self.hash.slot(key.0)];
        if bucket.key == key { &self.words[bucket.start as usize..bucket.end as usize] } else { &[] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Visits each product that passes 64 bits, of `product` and `count` more of `primes`.
    fn overflowing(product: u128, count: u32, primes: &[u16], visit: &mut impl FnMut(u128)) {
        if count == 0 {
            return visit(product);
        }
        for (at, prime) in primes.iter().map(|&prime| u128::from(prime)).enumerate() {
            if product * prime.pow(count) > u64::MAX.into() {
                overflowing(product * prime, count - 1, &primes[..=at], visit);
            }
        }
    }

    #[test]
    fn no_two_tails_of_a_length_share_a_key() {
        let is_tail = |mut product: u128| {
            for prime in PRIMES.map(u128::from) {
                while product.is_multiple_of(prime) {
                    product /= prime;
                }
            }
            product == 1
        };
        let mut checked = 0;
        overflowing(1, MAX_RACK as u32, &PRIMES, &mut |product| {
            let smaller = std::iter::successors(Some(product), |product| product.checked_sub(1 << 64));
            assert!(!smaller.skip(1).any(is_tail), "{product}");
            checked += 1;
        });
        assert!(checked > 1000 && u128::from(PRIMES[MAX_LETTERS - 1]).pow(MAX_RACK as u32 - 1) < 1 << 64);
    }
}
