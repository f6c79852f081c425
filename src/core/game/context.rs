//! All that a session keeps from one game to the next.

use super::{Error, ErrorCode, LexiconLoader, Seed};
use crate::host::Host;
use crate::search::{Searcher, TypeMap};

#[derive(Debug)]
pub struct Context {
    pub host: Host,
    pub words: LexiconLoader,
    pub searcher: Searcher,
    /// The values of the games' own options.
    pub(crate) options: TypeMap,
    /// What the games have made from the words. It is emptied when those change.
    pub(crate) caches: TypeMap,
}

impl Context {
    pub fn new(host: Host, words: LexiconLoader) -> Self {
        let mut searcher = Searcher::new();
        searcher.timekeeper.clock = host.clock;
        Self { host, words, searcher, options: TypeMap::default(), caches: TypeMap::default() }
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
