//! The words and tiles that the `Lexicon` and `Tiles` options name.

use super::Client;
use crate::host::Files;
use crate::lexicon::{DEFAULT_NAME, Lexicon, Loaded, TileSet, WordList};
use crate::wgi::{Done, Error, Record, Reply};

/// The values of `Tiles` and `Lexicon`.
#[derive(Clone, Debug)]
pub(super) struct Sources {
    tiles: String,
    lexicon: String,
}

impl Sources {
    /// The record of a game that started with these.
    pub fn prefix(&self, record: Record) -> Record {
        record.with_options([("Tiles", self.tiles.as_str()), ("Lexicon", self.lexicon.as_str())])
    }
}

#[derive(Debug)]
pub(super) struct LexiconLoader {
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
        client: &mut dyn Client,
    ) -> Result<Done, Error> {
        client.flush();
        let list = WordList::open(name, files)?;
        let lexicon = pass_on_warnings(list.spell(&self.tiles)?, client);
        let done = Done::Lexicon { words: lexicon.len(), skipped: lexicon.skipped(), knows_commonness: None };
        (self.list, self.lexicon, self.sources.lexicon) = (list, Some(lexicon), name.into());
        Ok(done)
    }

    /// Succeeds even if the tiles spell none of the current list, since a list for them may come next.
    pub fn load_tiles(
        &mut self,
        name: &str,
        files: &dyn Files,
        client: &mut dyn Client,
    ) -> Result<Done, Error> {
        client.flush();
        self.tiles = pass_on_warnings(TileSet::open(name, files)?, client);
        (self.lexicon, self.sources.tiles) = (None, name.into());
        if !WordList::is_built_in(&self.sources.lexicon) {
            match self.list.spell(&self.tiles) {
                Ok(loaded) => self.lexicon = Some(pass_on_warnings(loaded, client)),
                Err(unusable) => client.reply(Reply::Warning(unusable.to_string())),
            }
        }
        Ok(Done::Tiles(self.tiles.total()))
    }

    pub fn lexicon(&mut self) -> Result<&Lexicon, Error> {
        let lexicon = match self.lexicon.take() {
            Some(lexicon) => lexicon,
            None => self.list.spell(&self.tiles)?.value,
        };
        Ok(self.lexicon.insert(lexicon))
    }
}

fn pass_on_warnings<T>(Loaded { value, warnings }: Loaded<T>, client: &mut dyn Client) -> T {
    warnings.into_iter().for_each(|warning| client.reply(Reply::Warning(warning)));
    value
}
