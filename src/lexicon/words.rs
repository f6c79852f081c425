//! Words in memory: end to end, a byte a letter.

use super::{Letter, Obscurity};

/// A word's place in its list, so in a [`Lexicon`](super::Lexicon) ids compare in alphabet order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(u32);

impl WordId {
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Words {
    pub letters: Vec<Letter>,
    /// Word `i` is `letters[bounds[i]..bounds[i + 1]]`.
    pub bounds: Vec<u32>,
    /// One a word, or none where the list does not say.
    pub obscurities: Vec<Obscurity>,
}

impl Words {
    pub fn new() -> Self {
        Self { letters: Vec::new(), bounds: vec![0], obscurities: Vec::new() }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn word(&self, id: WordId) -> &[Letter] {
        &self.letters[self.bounds[id.index()] as usize..self.bounds[id.index() + 1] as usize]
    }

    /// Makes a word of the letters added since the last one.
    #[inline]
    pub fn end_word(&mut self) {
        self.bounds.push(self.letters.len() as u32);
    }
}
