//! Starting or resuming a terminal game, and where it is kept.

use std::path::PathBuf;

use tilewright_core::search::Level;
use tilewright_core::session::Session;
use tilewright_core::wgi::{Command, ErrorCode};

use super::{Frontend, LexiconFlags, wrong_call};
use crate::console::{ConsoleGame, SaveFile, SavedGame, Terminal};

/// Random seeds stay under this, to be easy to pass on.
const SEED_BOUND: u64 = 1_000_000;

pub fn random_seed() -> u64 {
    rand::random_range(0..SEED_BOUND)
}

#[derive(clap::Args)]
pub struct FileFlags {
    /// Keep the game in this file after every move; another game that is there gets a numbered name
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game in this file
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}

/// A session with a game begun.
pub struct Opening {
    pub session: Session,
    /// A saved game's.
    pub level: Option<Level>,
}

impl FileFlags {
    /// Resumes the saved game, or else sends `newgame` with these keys.
    pub fn open(&self, game: &dyn Frontend, keys: &str, words: &LexiconFlags) -> anyhow::Result<Opening> {
        if let Some(path) = &self.resume {
            let saved = SavedGame::read(path)?;
            let (session, level) = saved.require(game.name()).and_then(|()| words.replay(&saved))?;
            return Ok(Opening { session, level });
        }
        let command: Command = format!("newgame {}{keys}", game.name()).parse().map_err(wrong_call)?;
        let mut session = words.session()?;
        match session.execute(&command) {
            Ok(_) => Ok(Opening { session, level: None }),
            Err(failure) if matches!(failure.code, ErrorCode::File | ErrorCode::Limit) => Err(failure.into()),
            Err(mistake) => Err(wrong_call(mistake)),
        }
    }

    pub fn console(
        &self,
        session: Session,
        level: Option<Level>,
        is_plain: bool,
    ) -> anyhow::Result<ConsoleGame> {
        let created = self.save.as_ref().map(|path| SaveFile::create(path, level, &session)).transpose()?;
        let ((save_file, notice), terminal) = (created.unzip(), Terminal::open(is_plain)?);
        if let Some(notice) = notice.flatten() {
            terminal.note(format_args!("Note: {notice}."))?;
        }
        Ok(ConsoleGame { session, terminal, save_file, is_resumed: self.resume.is_some() })
    }
}
