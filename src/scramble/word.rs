//! A word short enough to be played.

use super::MAX_RACK;
use crate::lexicon::Letter;

const LETTER_BITS: usize = 6;

/// Up to [`Word::MAX_LENGTH`] letters in one integer, which compares in alphabet order.
///
/// Each letter is stored plus one, from the top bits down, so a prefix sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(u64);

impl Word {
    /// A letter on the board and a whole rack.
    pub const MAX_LENGTH: usize = MAX_RACK + 1;

    /// Fills the unused end of a buffer.
    pub(super) const PLACEHOLDER: Self = Self(0);

    /// `None` for letters that no move could place.
    pub fn new(letters: &[Letter]) -> Option<Self> {
        (2..=Self::MAX_LENGTH).contains(&letters.len()).then(|| {
            let packed = |(at, letter): (usize, &Letter)| (letter.index() as u64 + 1) << shift(at);
            Self(letters.iter().enumerate().map(packed).sum::<u64>() | letters.len() as u64)
        })
    }

    /// A number that differs for every different word.
    pub fn code(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0 as usize & 0xf
    }

    #[inline]
    pub fn letter(self, at: usize) -> Letter {
        Letter::new((self.0 >> shift(at)).wrapping_sub(1) as usize & 31)
    }

    #[inline]
    pub fn first(self) -> Letter {
        self.letter(0)
    }

    #[inline]
    pub fn letters(self) -> impl Iterator<Item = Letter> {
        (0..self.len()).map(move |at| self.letter(at))
    }
}

const fn shift(at: usize) -> usize {
    u64::BITS as usize - LETTER_BITS * (at + 1)
}
