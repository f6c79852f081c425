//! What all the games of a match share.

use std::time::Duration;

use super::game_type::GameType;
use super::lexicon_files::LexiconFiles;
use crate::process::Interrupt;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game_type: GameType,
    pub files: &'a LexiconFiles,
    /// How long an engine may take over an answer that has no time limit.
    pub hang_time: Duration,
    pub interrupt: &'a Interrupt,
}
