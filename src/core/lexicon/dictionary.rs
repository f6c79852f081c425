//! A word list, spelled in a tile set's letters.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::definitions::Definitions;
use super::words::FinishedWords;
use super::{Alphabet, Bigrams, Charset, Letter, Obscurity, TileSet, WordId};

/// Distinct words in alphabet order, and the tile set that spells them.
///
/// A clone is cheap, and shares the words and whatever index a game has built of them, so load a list once. It
/// displays as an upper-case word a line.
///
/// ```
/// use tilewright::{Lexicon, TileSet};
///
/// assert!(Lexicon::english().contains("Zebra"));
///
/// let fruit = Lexicon::from_words(&TileSet::english(), ["pear", "Fig", "fig", "ugli fruit"]);
/// assert_eq!(Vec::from_iter(fruit.iter()), ["FIG", "PEAR"]);
/// assert_eq!(fruit.skipped(), 1);
/// ```
#[derive(Clone)]
pub struct Lexicon(Arc<Shared>);

struct Shared {
    tiles: TileSet,
    words: FinishedWords,
    definitions: Definitions,
    skipped: usize,
    /// At most one of each type.
    indexes: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl Lexicon {
    /// `words` are distinct and in alphabet order.
    pub(super) fn new(
        tiles: TileSet,
        words: FinishedWords,
        definitions: Definitions,
        skipped: usize,
    ) -> Self {
        Self(Arc::new(Shared { tiles, words, definitions, skipped, indexes: Mutex::default() }))
    }

    /// The tile set that the words are spelled in.
    #[inline]
    pub fn tiles(&self) -> &TileSet {
        &self.0.tiles
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.0.words.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many entries were left out for punctuation, digits, foreign letters or length.
    pub fn skipped(&self) -> usize {
        self.0.skipped
    }

    /// Whether the list says how common its words are, as the built-in one and one with a frequency column do. For
    /// any other, commonness is only a guess from a word's letters.
    pub fn knows_commonness(&self) -> bool {
        !self.0.words.obscurities.is_empty()
    }

    /// Whether a word is in the list, once it is spelled as [`TileSet::spell`] would.
    pub fn contains(&self, word: &str) -> bool {
        self.alphabet().spell(word).is_ok_and(|letters| self.find(&letters).is_some())
    }

    /// What the list's file says that a word means, once for each of its entries. The built-in list says nothing.
    ///
    /// ```
    /// use tilewright::{Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_bytes(&TileSet::english(), b"FIG\ta sweet fruit\nLIME\n")?.value;
    /// assert_eq!(lexicon.definitions("fig"), ["a sweet fruit"]);
    /// assert!(lexicon.definitions("lime").is_empty());
    /// # Ok::<(), tilewright::LoadError>(())
    /// ```
    pub fn definitions(&self, word: &str) -> Vec<&str> {
        self.alphabet().spell(word).map_or(Vec::new(), |letters| self.0.definitions.of(&letters))
    }

    /// Every word in upper case, in alphabet order.
    pub fn iter(&self) -> impl Iterator<Item = String> {
        self.words().map(|(id, _)| self.text(id))
    }

    #[inline]
    #[doc(hidden)]
    pub fn alphabet(&self) -> &Alphabet {
        self.tiles().alphabet()
    }

    #[inline]
    #[doc(hidden)]
    pub fn charset(&self) -> &Charset {
        self.tiles().charset()
    }

    #[inline]
    #[doc(hidden)]
    pub fn word(&self, id: WordId) -> &[Letter] {
        self.0.words.word(id)
    }

    #[doc(hidden)]
    pub fn text(&self, id: WordId) -> String {
        self.alphabet().text(self.word(id))
    }

    /// Every word, in alphabet order.
    #[doc(hidden)]
    pub fn words(&self) -> impl Iterator<Item = (WordId, &[Letter])> {
        let words = &self.0.words;
        (0..words.len()).map(WordId::new).map(|id| (id, words.word(id)))
    }

    pub(crate) fn bigrams(&self) -> Arc<Bigrams> {
        self.index(|_| Bigrams::new(self.words().map(|(_, word)| word.iter().map(|letter| letter.index()))))
    }

    pub(crate) fn find(&self, word: &[Letter]) -> Option<WordId> {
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

    /// What the list says, or else an estimate.
    #[doc(hidden)]
    pub fn obscurity(&self, id: WordId) -> Obscurity {
        let known = self.0.words.obscurities.get(id.index()).copied();
        known.unwrap_or_else(|| Obscurity::estimate(self.word(id), self.tiles()))
    }

    /// The index of type `T`, which `build` makes the first time. It must not hold this lexicon, or neither is freed.
    #[doc(hidden)]
    pub fn index<T: Any + Send + Sync>(&self, build: impl FnOnce(&Self) -> T) -> Arc<T> {
        let mut indexes = self.0.indexes.lock().unwrap_or_else(PoisonError::into_inner);
        indexes.iter().find_map(|index| Arc::clone(index).downcast().ok()).unwrap_or_else(|| {
            let index = Arc::new(build(self));
            tracing::debug!(index = std::any::type_name::<T>(), "built");
            indexes.push(index.clone());
            index
        })
    }

    /// Whether the words are the built-in ones as the build script arranged them, so that its indexes fit.
    pub(crate) fn is_embedded(&self) -> bool {
        matches!(self.0.words.letters, Cow::Borrowed(_))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Display for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|word| writeln!(f, "{word}"))
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lexicon").field("words", &self.len()).finish_non_exhaustive()
    }
}
