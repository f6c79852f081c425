//! How many tiles there are of each letter, and what each is worth.

use super::{Alphabet, Letter, MAX_LETTERS};

/// The most tiles that a set may have.
pub const MAX_TILES: usize = 255;

/// An alphabet with a count and a value for each letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    alphabet: Alphabet,
    counts: [u8; MAX_LETTERS],
    values: [u8; MAX_LETTERS],
}

impl TileSet {
    /// English Scrabble's tiles, without the blanks.
    pub fn english() -> Self {
        let (mut counts, mut values) = ([0; MAX_LETTERS], [0; MAX_LETTERS]);
        counts[..26].copy_from_slice(&[
            9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1,
        ]);
        values[..26].copy_from_slice(&[
            1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
        ]);
        Self { alphabet: Alphabet::new(('A'..='Z').collect()), counts, values }
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn count(&self, letter: Letter) -> u8 {
        self.counts[letter.index()]
    }

    pub fn value(&self, letter: Letter) -> u8 {
        self.values[letter.index()]
    }

    pub fn total(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Every tile, in alphabet order.
    pub fn tiles(&self) -> impl Iterator<Item = Letter> {
        self.alphabet.letters().flat_map(|letter| std::iter::repeat_n(letter, self.count(letter).into()))
    }
}
