//! The arguments that name one game in a file.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::Context;
use tilewright_core::text::Quoted;

use super::games;
use crate::console::SavedGame;
use crate::frontend::{Frontend, LexiconFlags, Opening, wrong_call};
use crate::referee;

#[derive(clap::Args)]
pub(super) struct GameFile {
    /// A saved game, or with --game a match file
    file: PathBuf,
    /// The number of the match file's game
    #[arg(long, value_name = "N")]
    game: Option<u64>,
}

impl GameFile {
    /// Replays the game.
    pub(super) fn open(&self, words: &LexiconFlags) -> anyhow::Result<(&'static dyn Frontend, Opening)> {
        let saved = self.read()?;
        let (session, level) = words.replay(&saved)?;
        Ok((games::named(saved.game())?, Opening { session, level }))
    }

    fn read(&self) -> anyhow::Result<SavedGame> {
        let name = Quoted(&self.file.to_string_lossy()).to_string();
        let Some(number) = self.game else {
            return SavedGame::read(&self.file).map_err(|fault| match self.is_json() {
                true => {
                    wrong_call(format!("{name} looks like a match file; pick one of its games with --game N"))
                }
                false => fault,
            });
        };
        let record = referee::replay(std::slice::from_ref(&self.file), number, None, None)?.parse();
        Ok(SavedGame::new(
            format!("game {number} of {name}"),
            record.context("the game's record is damaged")?,
        ))
    }

    fn is_json(&self) -> bool {
        let mut start = Vec::new();
        self.file.is_file()
            && File::open(&self.file).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
            && start.contains(&b'{')
    }
}
