//! A word list in memory.

use std::io::{self, Write};

use super::{Letter, LoadError, Loaded, Obscurity, TileSet, WordList};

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

/// Distinct words in alphabet order, and the tile set that spells them.
#[derive(Debug)]
pub struct Lexicon {
    pub(super) tiles: TileSet,
    pub(super) letters: Vec<Letter>,
    /// Word `i` is `letters[bounds[i]..bounds[i + 1]]`.
    pub(super) bounds: Vec<u32>,
    /// One a word, or none where the list does not say.
    pub(super) obscurities: Vec<Obscurity>,
    pub(super) skipped: usize,
}

impl Lexicon {
    /// The built-in list, with the English tiles.
    #[cfg(test)]
    pub fn english() -> Self {
        super::english::spell(&TileSet::english())
    }

    /// Loads a word list and a tile set, each by built-in name or path.
    pub fn load(list: &str, tiles: &str) -> Result<Loaded<Self>, LoadError> {
        let Loaded { value: tiles, mut warnings } = TileSet::load(tiles)?;
        let mut loaded = WordList::open(list)?.spell(&tiles)?;
        warnings.append(&mut loaded.warnings);
        Ok(Loaded { value: loaded.value, warnings })
    }

    /// Keeps the words that the tiles can spell.
    #[cfg(test)]
    pub fn from_words<'a>(tiles: TileSet, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut builder = super::builder::Builder::new(&tiles);
        words.into_iter().for_each(|word| builder.add(word, None));
        builder.finish()
    }

    /// How many entries were left out for punctuation, digits, foreign letters or length.
    pub fn skipped(&self) -> usize {
        self.skipped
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

    /// SCOWL's size for the built-in list's words, and an estimate for any other's.
    pub fn obscurity(&self, id: WordId) -> Obscurity {
        let known = self.obscurities.get(id.index()).copied();
        known.unwrap_or_else(|| Obscurity::estimate(self.word(id), &self.tiles))
    }

    /// Writes one upper-case word a line, in alphabet order.
    pub fn write_plain(&self, output: impl Write) -> io::Result<()> {
        let mut output = io::BufWriter::new(output);
        for (_, word) in self.words() {
            writeln!(output, "{}", self.alphabet().text(word))?;
        }
        output.flush()
    }
}
