//! What all the games of a match share.

use std::time::Duration;

use super::lexicon_files::LexiconFiles;
use crate::process::Interrupt;
use crate::scramble::{Game, Rules};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub files: &'a LexiconFiles,
    pub rules: Rules,
    /// How long an engine may take over an answer that has no time limit.
    pub hang_time: Duration,
    pub interrupt: &'a Interrupt,
}

impl Context<'_> {
    pub fn deal(&self, seed: u64) -> Game {
        Game::new(&self.files.lexicon, self.rules, seed)
    }
}
