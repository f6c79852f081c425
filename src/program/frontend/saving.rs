//! Starting or resuming a terminal game, and where it is kept.

use std::path::PathBuf;

use tilewright_core::search::Level;
use tilewright_core::session::Session;
use tilewright_core::wgi::{Command, Done, ErrorCode, Reply};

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
    /// A new tray's.
    pub seed: Option<u64>,
    /// A saved game's.
    pub level: Option<Level>,
}

impl FileFlags {
    /// Resumes the saved game, or else sends `newgame` with these keys.
    pub fn open(&self, game: &dyn Frontend, keys: &str, words: &LexiconFlags) -> anyhow::Result<Opening> {
        self.open_with(game, keys, words, |_| Ok(()))
    }

    /// [`FileFlags::open`], with a last word on the options before a `newgame`.
    pub fn open_with(
        &self,
        game: &dyn Frontend,
        keys: &str,
        words: &LexiconFlags,
        prepare: impl FnOnce(&mut Session) -> anyhow::Result<()>,
    ) -> anyhow::Result<Opening> {
        if let Some(path) = &self.resume {
            let saved = SavedGame::read(path)?;
            let (session, level) = saved.require(game.name()).and_then(|()| words.replay(&saved))?;
            return Ok(Opening { session, seed: None, level });
        }
        let command: Command = format!("newgame {}{keys}", game.name()).parse().map_err(wrong_call)?;
        let mut session = words.session()?;
        prepare(&mut session)?;
        let seed = match session.execute(&command).map(|mut replies| replies.pop()) {
            Ok(Some(Reply::Ok(Done::Boggle(tilewright_core::wgi::BoggleDone::Rolled { seed, .. })))) => {
                Some(seed)
            }
            Ok(_) => None,
            Err(failure) if matches!(failure.code, ErrorCode::File | ErrorCode::Limit) => {
                return Err(failure.into());
            }
            Err(mistake) => return Err(wrong_call(mistake)),
        };
        Ok(Opening { session, seed, level: None })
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
