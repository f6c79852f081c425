//! Crossword on the command line.

use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use crate::console::{GameReview, review_moves};
use crate::frontend::{self, LexiconFlags};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: LexiconFlags) -> anyhow::Result<()> {
        match self {}
    }
}

pub struct Frontend;

impl frontend::Frontend for Frontend {
    fn name(&self) -> &'static str {
        "crossword"
    }

    fn review(&self, session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
        let moves = session.crossword().map_or(0, |game| game.history().len());
        review_moves(session, limits, moves)
    }
}
