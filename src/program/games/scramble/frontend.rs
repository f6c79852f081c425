//! Scramble on the command line.

use tilewright_core::game::WordGame;
use tilewright_core::games::scramble::Game;
use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use super::{bench, console, review, train};
use crate::bench::Part;
use crate::console::GameReview;
use crate::frontend::{self, LexiconFlags, Trainer};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play Scramble against the computer
    Scramble(Box<console::Flags>),
}

impl Command {
    pub fn run(self, words: LexiconFlags) -> anyhow::Result<()> {
        let Self::Scramble(flags) = self;
        flags.run(&Frontend, words)
    }
}

pub struct Frontend;

impl frontend::Frontend for Frontend {
    fn name(&self) -> &'static str {
        Game::NAME
    }

    fn review(&self, session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
        review::of(session, limits)
    }

    fn bench_parts(&self) -> &'static [Part] {
        bench::PARTS
    }

    fn trainer(&self) -> Option<&dyn Trainer> {
        Some(&train::NetworkTrainer)
    }
}
