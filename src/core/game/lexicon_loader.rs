//! The words and tiles that the `Lexicon` and `Tiles` options name.

use super::{Error, Output};
use crate::host::Files;
use crate::lexicon::{DEFAULT_NAME, Lexicon, Loaded, TileSet, WordList};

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

#[derive(Debug)]
pub struct LexiconLoader {
    sources: Sources,
    tiles: TileSet,
    list: WordList,
    /// The built-in list is spelled when first needed, so that a session starts at once.
    lexicon: Option<Lexicon>,
}

impl Default for LexiconLoader {
    fn default() -> Self {
        let sources = Sources { tiles: DEFAULT_NAME.into(), lexicon: DEFAULT_NAME.into() };
        Self { sources, tiles: TileSet::english(), list: WordList::default(), lexicon: None }
    }
}

impl LexiconLoader {
    /// For a caller who has the words already, and sets no option.
    pub fn of(lexicon: &Lexicon) -> Self {
        Self { tiles: lexicon.tiles().clone(), lexicon: Some(lexicon.clone()), ..Self::default() }
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub fn load_list(
        &mut self,
        name: &str,
        files: &dyn Files,
        output: &mut dyn Output,
    ) -> Result<&Lexicon, Error> {
        output.flush();
        let list = WordList::open(name, files)?;
        let lexicon = pass_on_warnings(list.spell(&self.tiles)?, output);
        (self.list, self.sources.lexicon) = (list, name.into());
        Ok(self.lexicon.insert(lexicon))
    }

    /// Succeeds even if the tiles spell none of the current list, since a list for them may come next.
    pub fn load_tiles(
        &mut self,
        name: &str,
        files: &dyn Files,
        output: &mut dyn Output,
    ) -> Result<&TileSet, Error> {
        output.flush();
        self.tiles = pass_on_warnings(TileSet::open(name, files)?, output);
        (self.lexicon, self.sources.tiles) = (None, name.into());
        if !WordList::is_built_in(&self.sources.lexicon) {
            match self.list.spell(&self.tiles) {
                Ok(loaded) => self.lexicon = Some(pass_on_warnings(loaded, output)),
                Err(unusable) => output.warning(unusable.to_string()),
            }
        }
        Ok(&self.tiles)
    }

    pub fn lexicon(&mut self) -> Result<&Lexicon, Error> {
        let lexicon = match self.lexicon.take() {
            Some(lexicon) => lexicon,
            None => self.list.spell(&self.tiles)?.value,
        };
        Ok(self.lexicon.insert(lexicon))
    }
}

fn pass_on_warnings<T>(Loaded { value, warnings }: Loaded<T>, output: &mut dyn Output) -> T {
    warnings.into_iter().for_each(|warning| output.warning(warning));
    value
}
