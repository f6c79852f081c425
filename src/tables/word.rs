//! A word short enough to be played.

use crate::{Letter, MAX_LETTERS};

/// The most tiles that a rack may hold.
pub const MAX_RACK: usize = 8;
const LETTER_BITS: usize = MAX_LETTERS.ilog2() as usize;

/// Up to [`Word::MAX_LENGTH`] letters in one integer, which compares in alphabet order.
///
/// Letters are stored from the top bits down and the length last, so a prefix sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Word(u64);

impl Word {
    /// A letter on the board and a whole rack.
    pub const MAX_LENGTH: usize = MAX_RACK + 1;

    /// Fills the unused end of a buffer.
    pub const PLACEHOLDER: Self = Self(0);

    /// `None` for letters that no move could place.
    pub fn new(letters: &[Letter]) -> Option<Self> {
        (2..=Self::MAX_LENGTH).contains(&letters.len()).then(|| {
            let packed = |(at, letter): (usize, &Letter)| (letter.index() as u64) << shift(at);
            Self(letters.iter().enumerate().map(packed).sum::<u64>() | letters.len() as u64)
        })
    }

    /// A number that differs for every different word.
    #[inline]
    pub fn code(self) -> u64 {
        self.0
    }

    /// Picks a random stream for this word.
    pub fn stream(self) -> u64 {
        (0..self.len()).fold(self.0, |code, at| code.wrapping_add(1 << shift(at)))
    }

    #[inline]
    #[expect(clippy::len_without_is_empty, reason = "no word is empty")]
    pub fn len(self) -> usize {
        self.0 as usize & 0xf
    }

    #[inline]
    pub fn letter(self, at: usize) -> Letter {
        Letter::new((self.0 >> shift(at)) as usize % MAX_LETTERS)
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

#[inline]
const fn shift(at: usize) -> usize {
    u64::BITS as usize - LETTER_BITS * (at + 1)
}
