//! The words and tiles in use, and the indexes built from them.

use std::sync::Arc;

use super::client::Client;
use super::options::OptionName;
use crate::host::Disk;
use crate::lexicon::{Lexicon, Loaded, TileSet, WordList};
use crate::wgi::{Command, Done, Error, Keyword, Reply};
use crate::{boggle, scramble};

pub(super) const BUILT_IN: &str = "english";

/// The values of `Tiles` and `Lexicon` that a game started with.
#[derive(Clone, Debug)]
pub(super) struct Sources {
    tiles: String,
    lexicon: String,
}

impl Sources {
    pub fn commands(&self) -> [Command<'_>; 2] {
        [(OptionName::Tiles, &self.tiles), (OptionName::Lexicon, &self.lexicon)]
            .map(|(option, value)| Command::SetOption { name: option.name(), value })
    }
}

/// Everything here is made when first needed, so that a session starts at once.
#[derive(Debug)]
pub(super) struct Library {
    sources: Sources,
    tiles: TileSet,
    list: WordList,
    built: Built,
}

#[derive(Debug, Default)]
struct Built {
    lexicon: Option<Arc<Lexicon>>,
    scramble: Option<Arc<scramble::fast::Index>>,
    boggle: Vec<boggle::Solver>,
}

impl Default for Library {
    fn default() -> Self {
        let sources = Sources { tiles: BUILT_IN.into(), lexicon: BUILT_IN.into() };
        Self { sources, tiles: TileSet::english(), list: WordList::default(), built: Built::default() }
    }
}

impl Library {
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub fn load_list(&mut self, name: &str, client: &mut dyn Client) -> Result<Done, Error> {
        client.flush();
        let list = WordList::open(name, &Disk)?;
        let lexicon = pass_on_warnings(list.spell(&self.tiles)?, client);
        let done = Done::Lexicon { words: lexicon.len(), skipped: lexicon.skipped() };
        self.built = Built { lexicon: Some(Arc::new(lexicon)), ..Built::default() };
        (self.list, self.sources.lexicon) = (list, name.into());
        Ok(done)
    }

    /// Succeeds even if the tiles spell none of the current list, since a list for them may come next.
    pub fn load_tiles(&mut self, name: &str, client: &mut dyn Client) -> Result<Done, Error> {
        client.flush();
        self.tiles = pass_on_warnings(TileSet::open(name, &Disk)?, client);
        self.sources.tiles = name.into();
        self.built = Built::default();
        if !self.sources.lexicon.eq_ignore_ascii_case(BUILT_IN) {
            match self.list.spell(&self.tiles) {
                Ok(loaded) => self.built.lexicon = Some(Arc::new(pass_on_warnings(loaded, client))),
                Err(unusable) => client.reply(Reply::Warning(unusable.to_string())),
            }
        }
        Ok(Done::Tiles(self.tiles.total()))
    }

    pub fn lexicon(&mut self) -> Result<Arc<Lexicon>, Error> {
        if let Some(lexicon) = &self.built.lexicon {
            return Ok(Arc::clone(lexicon));
        }
        let lexicon = Arc::new(self.list.spell(&self.tiles)?.value);
        Ok(Arc::clone(self.built.lexicon.insert(lexicon)))
    }

    pub fn scramble_index(&mut self, client: &mut dyn Client) -> Result<Arc<scramble::fast::Index>, Error> {
        if let Some(index) = &self.built.scramble {
            return Ok(Arc::clone(index));
        }
        client.flush();
        let index = Arc::new(scramble::fast::Index::new(&*self.lexicon()?));
        tracing::debug!("built the Scramble index");
        Ok(Arc::clone(self.built.scramble.insert(index)))
    }

    pub fn has_boggle_index(&self) -> bool {
        !self.built.boggle.is_empty()
    }

    pub fn boggle_solver(&mut self, client: &mut dyn Client) -> Result<&mut boggle::Solver, Error> {
        Ok(&mut self.boggle_solvers(1, client)?[0])
    }

    /// One solver for each of so many threads, all on one index.
    pub fn boggle_solvers(
        &mut self,
        threads: usize,
        client: &mut dyn Client,
    ) -> Result<&mut [boggle::Solver], Error> {
        if self.built.boggle.is_empty() {
            client.flush();
            let index = boggle::Index::new(self.lexicon()?)?;
            tracing::debug!("built the Boggle index");
            self.built.boggle.push(boggle::Solver::new(Arc::new(index)));
        }
        let solvers = &mut self.built.boggle;
        while solvers.len() < threads {
            solvers.push(boggle::Solver::new(Arc::clone(solvers[0].index())));
        }
        Ok(&mut solvers[..threads])
    }
}

fn pass_on_warnings<T>(Loaded { value, warnings }: Loaded<T>, client: &mut dyn Client) -> T {
    warnings.into_iter().for_each(|warning| client.reply(Reply::Warning(warning)));
    value
}
