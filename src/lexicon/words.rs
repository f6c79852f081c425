//! A word list in memory.

use super::{Letter, TileSet};

/// The most letters that a word may have.
pub const MAX_WORD_LENGTH: usize = 64;

/// A word's place in its [`Lexicon`], so ids compare in alphabet order.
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

/// How few people know a word, on SCOWL's scale of sizes: 10 is everyday, 35 a pocket dictionary's, 80 arcane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Obscurity(pub u8);

/// Distinct words in alphabet order, and the tile set that spells them.
#[derive(Debug)]
pub struct Lexicon {
    tiles: TileSet,
    letters: Vec<Letter>,
    /// Word `i` is `letters[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
}

impl Lexicon {
    /// Keeps the words that the tiles can spell.
    pub fn from_words<'a>(tiles: TileSet, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut words: Vec<_> =
            words.into_iter().filter_map(|word| tiles.alphabet().spell(word).ok()).collect();
        words.sort();
        words.dedup();
        let mut bounds = vec![0];
        bounds.extend(words.iter().scan(0, |end, word| {
            *end += word.len() as u32;
            Some(*end)
        }));
        Self { tiles, letters: words.concat(), bounds }
    }

    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub fn alphabet(&self) -> &super::Alphabet {
        self.tiles.alphabet()
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn word(&self, id: WordId) -> &[Letter] {
        &self.letters[self.bounds[id.index()] as usize..self.bounds[id.index() + 1] as usize]
    }

    /// Every word, in alphabet order.
    pub fn words(&self) -> impl Iterator<Item = (WordId, &[Letter])> {
        (0..self.len()).map(WordId::new).map(|id| (id, self.word(id)))
    }

    pub fn find(&self, word: &[Letter]) -> Option<WordId> {
        let mut range = 0..self.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.word(WordId::new(middle)).cmp(word) {
                std::cmp::Ordering::Less => range.start = middle + 1,
                std::cmp::Ordering::Greater => range.end = middle,
                std::cmp::Ordering::Equal => return Some(WordId::new(middle)),
            }
        }
        None
    }

    /// Estimated from the word's length.
    pub fn obscurity(&self, id: WordId) -> Obscurity {
        Obscurity((self.word(id).len() * 10).min(80) as u8)
    }
}
