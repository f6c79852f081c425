//! Letters as small numbers, and sets of them.

use bytemuck::{Pod, Zeroable};

/// The most letters that an alphabet may have.
pub const MAX_LETTERS: usize = 64;
/// The most letters that a word may have.
pub const MAX_WORD_LENGTH: usize = 64;

/// A position in an alphabet: one kind of tile. Letters compare in alphabet order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Letter(u8);

impl Letter {
    /// The letter at `index`, which is below [`MAX_LETTERS`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < MAX_LETTERS);
        Self(index as u8)
    }

    /// The remainder changes nothing, but frees tables of [`MAX_LETTERS`] entries from bounds checks.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_LETTERS
    }

    /// The letter's place in a [`LetterSet`].
    #[inline]
    pub const fn bit(self) -> usize {
        self.0 as usize % LetterSet::CAPACITY
    }
}

/// A set of letters in one vector lane, iterated in alphabet order.
///
/// Letters 32 apart share a bit, so in a larger alphabet a set may seem to hold a letter that it does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct LetterSet(u32);

impl LetterSet {
    /// Sets are exact in alphabets of up to so many letters.
    pub const CAPACITY: usize = u32::BITS as usize;

    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub const fn contains(self, letter: Letter) -> bool {
        self.0 >> letter.bit() & 1 == 1
    }

    #[inline]
    pub const fn insert(&mut self, letter: Letter) {
        self.0 |= 1 << letter.bit();
    }
}

impl Iterator for LetterSet {
    type Item = Letter;

    #[inline]
    fn next(&mut self) -> Option<Letter> {
        (self.0 != 0).then(|| {
            let first = Letter::new(self.0.trailing_zeros() as usize);
            self.0 &= self.0 - 1;
            first
        })
    }
}
