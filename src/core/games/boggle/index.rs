//! A lexicon arranged for solving trays.

use std::sync::{Arc, OnceLock};

use super::trie::Trie;
use super::{Found, Path, Rules, SolveError, points};
use crate::lexicon::{Letter, Lexicon, Obscurity, TileSet, WordId};

/// The words of a pocket dictionary.
const COMMON: Obscurity = Obscurity(35);

/// What a lexicon keeps for Boggle. It never changes, so threads share it.
#[derive(Debug)]
struct Tables {
    /// The same words in single characters, where the lexicon's tiles are not.
    by_characters: Option<Lexicon>,
    trie: Trie,
    /// The characters that are letters, a bit each.
    letters: u64,
    values: OnceLock<Vec<u16>>,
}

/// Cheap to clone. Its letters and word ids are those of the words in single characters.
#[derive(Clone, Debug)]
pub(super) struct Index {
    lexicon: Lexicon,
    tables: Arc<Tables>,
}

impl Index {
    /// The first for a lexicon takes time in proportion to its size.
    pub fn new(lexicon: &Lexicon) -> Result<Self, SolveError> {
        let tables = lexicon.index(|lexicon| -> Result<_, SolveError> {
            let (by_characters, charset) = (lexicon.by_characters(), lexicon.charset());
            let trie = Trie::new(by_characters.as_ref().unwrap_or(lexicon))?;
            let letters = charset.letters().filter(|&letter| charset.is_alphabetic(letter));
            let letters = letters.map(|letter| 1 << letter.index()).sum();
            Ok(Arc::new(Tables { by_characters, trie, letters, values: OnceLock::new() }))
        });
        Ok(Self { lexicon: lexicon.clone(), tables: Result::clone(&tables)? })
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn tiles(&self) -> &TileSet {
        self.lexicon.tiles()
    }

    pub fn words(&self) -> &Lexicon {
        self.tables.by_characters.as_ref().unwrap_or(&self.lexicon)
    }

    pub fn trie(&self) -> &Trie {
        &self.tables.trie
    }

    /// The letters that a wild cell may add to the prefix in `slot`, a bit each, and perhaps some more.
    pub fn wild_letters(&self, slot: usize) -> u64 {
        self.trie().next_letters(slot) & self.tables.letters
    }

    /// The tiles' values for the word in each slot of the trie.
    pub fn values(&self) -> &[u16] {
        let value =
            |slot| self.trie().word_at(slot).map_or(0, |word| self.value(self.words().word(word)) as u16);
        self.tables.values.get_or_init(|| (0..self.trie().nodes().len()).map(value).collect())
    }

    fn value(&self, word: &[Letter]) -> u32 {
        points::values(word, self.tiles()).iter().sum()
    }

    /// What a word scores before any bonus, if it counts.
    pub fn points(&self, id: WordId, rules: &Rules) -> Option<u32> {
        let word = self.words().word(id);
        let length = match self.tables.by_characters {
            Some(_) => points::length(word, self.lexicon.charset()),
            None => word.len(),
        };
        let is_known = rules.common().is_none_or(|most| self.words().obscurity(id) <= Obscurity(most));
        (length >= rules.min_length() && is_known)
            .then(|| rules.scoring().points_for_length(length).unwrap_or_else(|| self.value(word)))
    }

    pub fn found(&self, id: WordId, points: u32, path: Path) -> Found {
        Found {
            word: self.words().text(id),
            points,
            path,
            is_common: self.words().obscurity(id) <= COMMON,
            id,
        }
    }
}
