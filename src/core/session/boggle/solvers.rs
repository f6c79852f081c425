//! A session's solvers.

use crate::games::boggle::Solver;
use crate::session::Client;
use crate::session::lexicon_loader::LexiconLoader;
use crate::wgi::Error;

/// One solver for each thread that has needed one, all on the current words.
#[derive(Debug, Default)]
pub(in crate::session) struct Solvers(Vec<Solver>);

impl Solvers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn one(&mut self, words: &mut LexiconLoader, client: &mut dyn Client) -> Result<&mut Solver, Error> {
        Ok(&mut self.for_threads(1, words, client)?[0])
    }

    pub fn for_threads(
        &mut self,
        threads: usize,
        words: &mut LexiconLoader,
        client: &mut dyn Client,
    ) -> Result<&mut [Solver], Error> {
        if self.0.is_empty() {
            client.flush();
        }
        while self.0.len() < threads {
            self.0.push(Solver::new(words.lexicon()?)?);
        }
        Ok(&mut self.0[..threads])
    }
}
