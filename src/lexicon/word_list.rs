//! A word list before any alphabet is applied.

use std::sync::Arc;

use super::files::{Fault, WordFile};
use super::{Lexicon, LoadError, Loaded, TileSet, english};

const BUILT_IN_NAME: &str = "english";

/// A list's entries, kept so that a change of tiles can spell them again without touching the disk.
#[derive(Clone, Debug)]
pub struct WordList(Source);

#[derive(Clone, Debug)]
enum Source {
    English,
    File { path: String, file: Arc<WordFile> },
}

impl WordList {
    pub fn english() -> Self {
        Self(Source::English)
    }

    pub fn is_built_in(name: &str) -> bool {
        name.eq_ignore_ascii_case(BUILT_IN_NAME)
    }

    /// Opens the built-in list by its name, in any letter case, or else a file.
    pub fn open(name_or_path: &str) -> Result<Self, LoadError> {
        if Self::is_built_in(name_or_path) {
            return Ok(Self::english());
        }
        let file = WordFile::read(name_or_path.as_ref())
            .map_err(|fault| fault.or_misnamed(&[BUILT_IN_NAME]).of(name_or_path))?;
        Ok(Self(Source::File { path: name_or_path.to_owned(), file: Arc::new(file) }))
    }

    /// The words that `tiles` can spell, of which there must be one.
    pub fn spell(&self, tiles: &TileSet) -> Result<Loaded<Lexicon>, LoadError> {
        let (name, Loaded { value: lexicon, mut warnings }) = match &self.0 {
            Source::English => (BUILT_IN_NAME, Loaded { value: english::spell(tiles), warnings: Vec::new() }),
            Source::File { path, file } => (path.as_str(), file.spell(tiles)),
        };
        let (words, skipped) = (lexicon.len(), lexicon.skipped());
        if words == 0 {
            return Err(if skipped == 0 { Fault::NoWords } else { Fault::Unspellable { skipped } }.of(name));
        }
        if skipped > words {
            warnings.push(format!(
                "most of the list was skipped ({skipped} entries, against {words} kept): \
                 check that it is a word list, and that the tile set is for its language"
            ));
        }
        Ok(Loaded { value: lexicon, warnings })
    }
}
