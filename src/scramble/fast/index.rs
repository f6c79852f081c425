//! Words by their tails: the letters after the first, in any order.

use super::perfect_hash::PerfectHash;
use crate::lexicon::{Letter, LetterSet, Lexicon, MAX_LETTERS};
use crate::scramble::{MAX_RACK, Word};

const PRIMES: [u8; MAX_LETTERS] = [
    3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103,
    107, 109, 113, 127, 131, 137,
];

/// A handful of letters as a product of primes. Eight of them fit 64 bits, so keys are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TailKey(u64);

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

/// The words that share a tail.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Family {
    key: TailKey,
    firsts: LetterSet,
    start: u32,
}

/// The tails of one length. Each length has its own table, so that the short, busy ones stay in cache.
#[derive(Debug)]
pub(super) struct Tails {
    hash: PerfectHash,
    /// By slot. A last, empty family marks where the words end.
    families: Vec<Family>,
    /// Family after family, each in alphabet order.
    words: Vec<Word>,
}

impl Tails {
    fn new(mut keyed: Vec<(TailKey, Word)>) -> Self {
        keyed.sort_unstable();
        let groups: Vec<_> = keyed.chunk_by(|a, b| a.0 == b.0).collect();
        let hash = PerfectHash::new(&groups.iter().map(|group| group[0].0.0).collect::<Vec<_>>());
        let mut by_slot = vec![&keyed[..0]; hash.slots() + 1];
        for group in groups {
            by_slot[hash.slot(group[0].0.0)] = group;
        }

        let mut words = Vec::with_capacity(keyed.len());
        let family = |group: &[(TailKey, Word)]| {
            let mut family = Family { start: words.len() as u32, ..Family::default() };
            for &(key, word) in group {
                family.key = key;
                family.firsts.insert(word.first());
                words.push(word);
            }
            family
        };
        Self { families: by_slot.into_iter().map(family).collect(), hash, words }
    }

    /// The letters that a tail completes to a word and, if there are any, those words in alphabet order.
    #[inline(always)]
    pub fn family(&self, key: TailKey) -> (LetterSet, &[Word]) {
        let slot = self.hash.slot(key.0);
        let family = &self.families[slot];
        let firsts = std::hint::select_unpredictable(family.key == key, family.firsts, LetterSet::default());
        (firsts, &self.words[family.start as usize..self.families[slot + 1].start as usize])
    }
}

/// Every word that a move could place. Immutable, and shared between threads.
#[derive(Debug)]
pub struct Index {
    by_length: [Tails; MAX_RACK],
}

impl Index {
    pub fn new(lexicon: &Lexicon) -> Self {
        let mut by_length: [Vec<_>; MAX_RACK] = Default::default();
        for (_, letters) in lexicon.words() {
            if let Some(word) = Word::new(letters) {
                let factors = letters[1..].iter().map(|&letter| TailKey::factor(letter)).product();
                by_length[letters.len() - 2].push((TailKey::EMPTY.times(factors), word));
            }
        }
        Self { by_length: by_length.map(Tails::new) }
    }

    #[inline]
    pub(super) fn tails(&self, length: usize) -> &Tails {
        &self.by_length[length - 1]
    }
}
