//! One game's side of the commands that serve every game.

use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use super::format::Format;
use super::trainer::Trainer;
use crate::bench::Part;
use crate::console::GameReview;

/// A game's folder in the program has a unit struct `Frontend` that implements this, and `Command`, the subcommands
/// that are its own.
pub trait Frontend {
    /// As `newgame` has it. The game's terminal command has this name too.
    fn name(&self) -> &'static str;

    /// Judges the session's game, which is one of these.
    fn review(&self, session: &mut Session, limits: Limits) -> anyhow::Result<GameReview>;

    /// The game's options that are flags of the engine too.
    fn option_flags(&self) -> &'static [OptionFlag] {
        &[]
    }

    /// Those of other programs.
    fn formats(&self) -> &'static [Format] {
        &[]
    }

    fn bench_parts(&self) -> &'static [Part] {
        &[]
    }

    /// `None` if its players have no weights to learn.
    fn trainer(&self) -> Option<&dyn Trainer> {
        None
    }
}

/// A flag that sets an option.
pub struct OptionFlag {
    pub flag: &'static str,
    pub option: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
}
