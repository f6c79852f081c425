//! Words in memory: end to end, a byte a letter.

use std::ops::Deref;

use tilewright_tables::Table;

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

/// By default, a list that is still growing.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Words<Letters = Vec<Letter>, Bounds = Vec<u32>, Obscurities = Vec<Obscurity>> {
    pub letters: Letters,
    /// Word `i` is `letters[bounds[i]..bounds[i + 1]]`.
    pub bounds: Bounds,
    /// One a word, or none where the list does not say.
    pub obscurities: Obscurities,
}

pub(super) type FinishedWords = Words<Table<Letter>, Table<u32>, Table<Obscurity>>;

impl<Letters: Deref<Target = [Letter]>, Bounds: Deref<Target = [u32]>, Any> Words<Letters, Bounds, Any> {
    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn word(&self, id: WordId) -> &[Letter] {
        &self.letters[self.bounds[id.index()] as usize..self.bounds[id.index() + 1] as usize]
    }
}

impl Words {
    pub fn new() -> Self {
        Self { letters: Vec::new(), bounds: vec![0], obscurities: Vec::new() }
    }

    /// Makes a word of the letters added since the last one.
    #[inline]
    pub fn end_word(&mut self) {
        self.bounds.push(self.letters.len() as u32);
    }

    pub fn finish(self) -> FinishedWords {
        Words {
            letters: self.letters.into(),
            bounds: self.bounds.into(),
            obscurities: self.obscurities.into(),
        }
    }
}
