//! The terminal games. Each drives a [`Session`](crate::engine::Session) with the protocol's own commands.

pub mod boggle;
mod saved;
pub mod scramble;
mod terminal;

pub use saved::{SaveFile, SavedGame};
pub use terminal::Terminal;

use crate::engine::Session;
use crate::wgi::{Command, Error, Reply};

/// What both games are played at: the engine with a game begun, the person, and where to keep the game.
pub struct Table {
    pub session: Session,
    pub terminal: Terminal,
    pub save_file: Option<SaveFile>,
    /// Whether the game came from a file.
    pub is_resumed: bool,
}

impl Table {
    fn ask(&mut self, command: &Command<'_>) -> Result<Vec<Reply>, Error> {
        self.session.ask(command)
    }

    /// A full disk is no reason to lose the game in hand, so a failure is only reported.
    fn save(&mut self) -> anyhow::Result<()> {
        if let Some(Err(failure)) = self.save_file.as_ref().map(|file| file.write(&mut self.session)) {
            self.terminal.say(format_args!("Warning: {failure:#}"))?;
        }
        Ok(())
    }

    /// Warns that a resumed game's file will not follow it.
    fn say_if_unsaved(&mut self) -> anyhow::Result<()> {
        if self.is_resumed && self.save_file.is_none() {
            self.terminal.say("Going on with the saved game. To keep its new moves too, add --save FILE.")?;
        }
        Ok(())
    }
}

/// The commands that rebuild the session's game, a line each.
fn record(session: &mut Session) -> Result<Vec<String>, Error> {
    let replies = session.ask(&Command::Record)?.into_iter();
    Ok(replies.filter_map(|reply| if let Reply::Record(line) = reply { Some(line) } else { None }).collect())
}

/// `1 point`, `2 points`.
fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
