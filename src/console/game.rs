//! What both terminal games are played with.

use super::{SaveFile, Terminal};
use crate::engine::Session;
use crate::wgi::{Command, Error, Reply};

/// The engine with a game begun, the person's terminal, and where to keep the game.
pub struct ConsoleGame {
    pub session: Session,
    pub terminal: Terminal,
    pub save_file: Option<SaveFile>,
    /// Whether the game came from a file.
    pub is_resumed: bool,
}

impl ConsoleGame {
    pub(super) fn ask(&mut self, command: &Command) -> Result<Vec<Reply>, Error> {
        self.session.execute(command)
    }

    /// A full disk is no reason to lose the game in hand, so a failure is only reported.
    pub(super) fn save(&mut self) -> anyhow::Result<()> {
        if let Some(Err(failure)) = self.save_file.as_ref().map(|file| file.write(&self.session)) {
            self.terminal.say(format_args!("Warning: {failure:#}"))?;
        }
        Ok(())
    }

    /// Warns that a resumed game's file will not follow it.
    pub(super) fn say_if_unsaved(&mut self) -> anyhow::Result<()> {
        if self.is_resumed && self.save_file.is_none() {
            self.terminal.say("Going on with the saved game. To keep its new moves too, add --save FILE.")?;
        }
        Ok(())
    }
}
