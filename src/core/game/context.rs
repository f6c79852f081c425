//! All that a session keeps from one game to the next.

use super::{Error, ErrorCode, LexiconLoader, Seed};
use crate::host::Host;
use crate::search::{OptionValues, Searcher, Settings, Timekeeper, TypeMap};

/// What `setoption` has set, without the threads and the memory that go with it. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Options {
    host: Host,
    words: LexiconLoader,
    settings: Settings,
    timekeeper: Timekeeper,
    values: OptionValues,
}

#[derive(Debug)]
pub struct Context {
    pub host: Host,
    pub words: LexiconLoader,
    pub searcher: Searcher,
    /// What the games have made from the words. It is emptied when those change.
    pub(crate) caches: TypeMap,
}

impl Context {
    pub fn new(host: Host, words: LexiconLoader) -> Self {
        let mut searcher = Searcher::new();
        searcher.timekeeper.clock = host.clock;
        Self { host, words, searcher, caches: TypeMap::default() }
    }

    pub fn options(&self) -> Options {
        let Searcher { settings, timekeeper, options, .. } = &self.searcher;
        let (host, words) = (self.host.clone(), self.words.clone());
        Options { host, words, settings: *settings, timekeeper: *timekeeper, values: options.clone() }
    }

    /// Takes on other options, and keeps what was made from those that are the same.
    pub fn adopt(&mut self, options: &Options) {
        let Options { host, words, settings, timekeeper, values } = options.clone();
        if !(self.words.is(&words) && self.searcher.options.is(&values)) {
            self.clear_caches();
        }
        (self.host, self.words) = (host, words);
        (self.searcher.settings, self.searcher.timekeeper, self.searcher.options) =
            (settings, timekeeper, values);
    }

    /// Lets go of all that was made from the words.
    pub fn clear_caches(&mut self) {
        self.caches.clear();
        self.searcher.caches.clear();
    }

    /// The number to deal by.
    pub fn draw(&self, seed: Seed) -> Result<u64, Error> {
        match (seed, self.host.seeds) {
            (Seed::Fixed(seed), _) => Ok(seed),
            (Seed::Random, Some(draw)) => Ok(draw()),
            (Seed::Random, None) => {
                Err(ErrorCode::BadValue.because("there are no random seeds here; give a number"))
            }
        }
    }
}
