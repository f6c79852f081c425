//! Word lists and tile sets from a built-in name, from a file's name, or from a file's bytes.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use super::builder::Capacity;
use super::files::{self, Fault, Order, WordFile};
use super::national::BUILT_IN;
use super::{Lexicon, LoadError, Loaded, TileSet, english};
use crate::host::Files;

/// The name of the built-in word list, and of the tiles that go with it.
pub const DEFAULT_NAME: &str = "english";
/// What messages call bytes that came with no name.
const NO_NAME: &str = "the file";

/// A list's entries, kept so that a change of tiles can spell them again without reading the file.
#[derive(Clone, Debug, Default)]
pub struct WordList(Source);

#[derive(Clone, Debug, Default)]
enum Source {
    #[default]
    English,
    File {
        name: String,
        file: Arc<WordFile>,
    },
}

impl WordList {
    pub fn is_built_in(name: &str) -> bool {
        name.eq_ignore_ascii_case(DEFAULT_NAME)
    }

    /// Opens the built-in list by its name, in any letter case, or else a file.
    pub fn open(name: &str, files: &dyn Files) -> Result<Self, LoadError> {
        if Self::is_built_in(name) {
            return Ok(Self::default());
        }
        let file =
            WordFile::read(name, files).map_err(|fault| fault.or_misnamed(&[DEFAULT_NAME]).of(name))?;
        Ok(Self(Source::File { name: name.to_owned(), file: Arc::new(file) }))
    }

    /// The words that `tiles` can spell, of which there must be one.
    pub fn spell(&self, tiles: &TileSet) -> Result<Loaded<Lexicon>, LoadError> {
        let (name, Loaded { value: lexicon, mut warnings }) = match &self.0 {
            Source::English => (DEFAULT_NAME, Loaded { value: english::spell(tiles), warnings: Vec::new() }),
            Source::File { name, file } => {
                (name.as_str(), file.spell(tiles, Capacity::FILE).map_err(|fault| fault.of(name))?)
            }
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

impl Lexicon {
    /// Reads a word list's file, in any format that the `Lexicon` option takes, and keeps what `tiles` can spell.
    pub fn from_bytes(tiles: &TileSet, bytes: &[u8]) -> Result<Loaded<Self>, LoadError> {
        WordList::open(NO_NAME, &unnamed(bytes))?.spell(tiles)
    }

    /// Loads a word list and a tile set as the `Lexicon` and `Tiles` options do: each is a built-in name or a path.
    #[cfg(feature = "system")]
    pub fn load(list: &str, tiles: &str) -> Result<Loaded<Self>, LoadError> {
        let files = &crate::host::Disk;
        let Loaded { value: tiles, mut warnings } = TileSet::open(tiles, files)?;
        let mut loaded = WordList::open(list, files)?.spell(&tiles)?;
        warnings.append(&mut loaded.warnings);
        Ok(Loaded { value: loaded.value, warnings })
    }
}

impl TileSet {
    /// The suffix to a file's name that takes a table's counts first.
    #[doc(hidden)]
    pub const COUNT_FIRST: &str = files::COUNT_FIRST;

    /// Reads a tile set's file, in any format that the `Tiles` option takes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Loaded<Self>, LoadError> {
        Self::open(NO_NAME, &unnamed(bytes))
    }

    /// If taking the counts first makes another set of this file, the name that asks for that, and the set.
    #[doc(hidden)]
    #[cfg(feature = "system")]
    pub fn count_first(name: &str) -> Option<(String, Self)> {
        // A pipe can be read only once.
        if Self::built_in(name).is_some() || !std::path::Path::new(name).is_file() {
            return None;
        }
        let load = |name: &str| Self::open(name, &crate::host::Disk).ok().map(|loaded| loaded.value);
        let marked = format!("{name}{}", Self::COUNT_FIRST);
        let tiles = load(&marked)?;
        load(name).is_none_or(|usual| usual.to_string() != tiles.to_string()).then_some((marked, tiles))
    }

    /// Loads a built-in set by its name, in any letter case, or else a file.
    pub(crate) fn open(name: &str, files: &dyn Files) -> Result<Loaded<Self>, LoadError> {
        match Self::built_in(name) {
            Some(value) => Ok(Loaded { value, warnings: Vec::new() }),
            None => files::read_tile_set(name, files)
                .map_err(|fault| fault.or_misnamed(&BUILT_IN.map(|(name, ..)| name)).of(name)),
        }
    }
}

impl FromStr for TileSet {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Self, LoadError> {
        files::parse_tile_set(text.as_bytes(), Order::Ours)
            .map(|loaded| loaded.value)
            .map_err(|fault| fault.of(NO_NAME))
    }
}

fn unnamed(bytes: &[u8]) -> impl Files {
    HashMap::from([(NO_NAME.to_owned(), bytes.to_vec())])
}
