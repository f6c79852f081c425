//! A session's solvers.

use crate::game::{Error, LexiconLoader, Output};
use crate::games::boggle::Solver;

/// One solver for each thread that has needed one, all on the current words.
#[derive(Debug, Default)]
pub(super) struct Solvers(Vec<Solver>);

impl Solvers {
    /// Whether the next one must index the words first.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn one(&mut self, words: &mut LexiconLoader, output: &mut dyn Output) -> Result<&mut Solver, Error> {
        if self.is_empty() {
            output.flush();
        }
        Ok(&mut self.for_threads(1, words)?[0])
    }

    pub fn for_threads(&mut self, threads: usize, words: &mut LexiconLoader) -> Result<&mut [Solver], Error> {
        while self.0.len() < threads {
            self.0.push(Solver::new(words.lexicon()?)?);
        }
        Ok(&mut self.0[..threads])
    }
}
