//! The arguments of `compliance`.

use std::io;

use anyhow::ensure;
use clap::Args;

use super::common::{TimeoutFlags, load};
use crate::cli::{LexiconFlags, wrong_call};
use crate::process::Interrupt;
use crate::referee::compliance::{ComplianceCheck, Grade};
use crate::referee::{GameType, Program};

#[derive(Args)]
pub struct ComplianceArguments {
    /// The game that the engine must be ready for
    #[arg(long, value_enum, default_value_t)]
    game: GameType,
    /// Fail unless the engine passes the full protocol's steps too
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    timeouts: TimeoutFlags,
    /// The engine's program, alone or quoted with its arguments
    #[arg(value_name = "CMD")]
    cmd: String,
    /// More arguments for the engine; put `--` before any that start with a dash
    #[arg(value_name = "ARG")]
    args: Vec<String>,
}

impl ComplianceArguments {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        if self.full && !self.game.is_default() {
            return Err(wrong_call("--full checks the whole protocol; leave out --game"));
        }
        let mut program = Program::from_line(&self.cmd, None).map_err(wrong_call)?;
        program.args.extend(self.args);
        let TimeoutFlags { time_margin, hang_time } = self.timeouts;
        let (interrupt, files) = (&Interrupt::on_signals()?, &load(words)?);
        let check =
            ComplianceCheck { program, game_type: self.game, files, time_margin, hang_time, interrupt };
        let grade = check.run(&mut io::stdout())?;
        ensure!(grade != Grade::NotReady, "the engine is not ready for a match");
        ensure!(grade == Grade::Full || !self.full, "the engine does not speak the full protocol");
        Ok(())
    }
}
