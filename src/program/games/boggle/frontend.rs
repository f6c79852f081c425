//! Boggle on the command line.

use tilewright_core::game::WordGame;
use tilewright_core::games::boggle::Round;
use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use super::{bench, console, proof, review};
use crate::bench::Part;
use crate::console::GameReview;
use crate::frontend::{self, LexiconFlags, OptionFlag};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a round of Boggle
    Boggle(Box<console::Flags>),
    /// List every Boggle tray that reaches a score, and prove that there are no others
    Prove(Box<proof::Flags>),
}

impl Command {
    pub fn run(self, words: LexiconFlags) -> anyhow::Result<()> {
        match self {
            Self::Boggle(flags) => flags.run(&Frontend, words),
            Self::Prove(flags) => flags.run(&words),
        }
    }
}

pub struct Frontend;

impl frontend::Frontend for Frontend {
    fn name(&self) -> &'static str {
        Round::NAME
    }

    fn review(&self, session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
        review::of(session, limits)
    }

    fn option_flags(&self) -> &'static [OptionFlag] {
        &[OptionFlag {
            flag: "dice",
            option: "Dice",
            value_name: "NAME|FILE",
            help: "Boggle's dice: a name, or a file with a die a line",
        }]
    }

    fn bench_parts(&self) -> &'static [Part] {
        &[Part {
            name: "boggle",
            about: "Scoring trays on each kernel, and optimising them",
            is_usual: true,
            run: bench::run,
        }]
    }
}
