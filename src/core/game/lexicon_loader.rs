//! The words and tiles that the `Lexicon` and `Tiles` options name.

use std::sync::Arc;

use super::list_cache::{ListCache, OpenList, SpelledList};
use super::{Error, Output};
use crate::host::Files;
use crate::lexicon::{DEFAULT_NAME, Lexicon, TileSet, WordList};

/// The values of `Tiles` and `Lexicon`.
#[derive(Clone, Debug)]
pub struct Sources {
    tiles: String,
    lexicon: String,
}

impl Sources {
    /// Each option's name and value, in the order in which they are to be set.
    pub fn options(&self) -> [(&'static str, &str); 2] {
        [("Tiles", &self.tiles), ("Lexicon", &self.lexicon)]
    }
}

/// A clone shares the lists that it has opened, and those that it will.
#[derive(Clone, Debug)]
pub struct LexiconLoader {
    cache: ListCache,
    sources: Sources,
    tiles: Arc<TileSet>,
    list: Arc<OpenList>,
    words: Words,
}

#[derive(Clone, Debug)]
enum Words {
    /// The built-in list is spelled when first needed, so that a session starts at once.
    Unspelled,
    Spelled(Arc<SpelledList>),
    Given(Lexicon),
}

impl Default for LexiconLoader {
    fn default() -> Self {
        Self {
            cache: ListCache::default(),
            sources: Sources { tiles: DEFAULT_NAME.into(), lexicon: DEFAULT_NAME.into() },
            tiles: Arc::new(TileSet::english()),
            list: Arc::default(),
            words: Words::Unspelled,
        }
    }
}

impl LexiconLoader {
    /// For a caller who has the words already, and sets no option.
    pub fn of(lexicon: &Lexicon) -> Self {
        Self {
            tiles: Arc::new(lexicon.tiles().clone()),
            words: Words::Given(lexicon.clone()),
            ..Self::default()
        }
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// Whether both give the same lexicon.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.list, &other.list) && self.tiles == other.tiles
    }

    pub fn load_list(
        &mut self,
        name: &str,
        files: &dyn Files,
        output: &mut dyn Output,
    ) -> Result<&Lexicon, Error> {
        output.flush();
        let list = self.cache.open(name, files)?;
        let spelled = self.cache.spell(&list, &self.tiles)?;
        pass_on(&spelled.loaded.warnings, output);
        (self.list, self.words, self.sources.lexicon) = (list, Words::Spelled(spelled), name.into());
        self.lexicon()
    }

    /// Succeeds even if the tiles spell none of the current list, since a list for them may come next.
    pub fn load_tiles(
        &mut self,
        name: &str,
        files: &dyn Files,
        output: &mut dyn Output,
    ) -> Result<&TileSet, Error> {
        output.flush();
        let loaded = TileSet::open(name, files)?;
        pass_on(&loaded.warnings, output);
        if loaded.value != *self.tiles {
            (self.tiles, self.words) = (Arc::new(loaded.value), Words::Unspelled);
        }
        self.sources.tiles = name.into();
        if !WordList::is_built_in(&self.sources.lexicon) {
            match self.cache.spell(&self.list, &self.tiles) {
                Ok(spelled) => {
                    pass_on(&spelled.loaded.warnings, output);
                    self.words = Words::Spelled(spelled);
                }
                Err(unusable) => output.warning(unusable.to_string()),
            }
        }
        Ok(&self.tiles)
    }

    pub fn lexicon(&mut self) -> Result<&Lexicon, Error> {
        if let Words::Unspelled = self.words {
            self.words = Words::Spelled(self.cache.spell(&self.list, &self.tiles)?);
        }
        Ok(match &self.words {
            Words::Spelled(spelled) => &spelled.loaded.value,
            Words::Given(lexicon) => lexicon,
            Words::Unspelled => unreachable!("they have just been spelled"),
        })
    }
}

fn pass_on(warnings: &[String], output: &mut dyn Output) {
    warnings.iter().for_each(|warning| output.warning(warning.clone()));
}
