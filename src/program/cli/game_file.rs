//! The arguments that name one game in a file.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use tilewright_core::host::read_capped;
use tilewright_core::text::Quoted;

use super::games;
use crate::console::SavedGame;
use crate::frontend::{Frontend, LexiconFlags, Opening, wrong_call};
use crate::referee;

#[derive(clap::Args)]
pub(super) struct GameFile {
    /// A saved game or another program's file of one, or a match file; `-` is standard input
    pub file: PathBuf,
    /// The number of the match file's game
    #[arg(long, value_name = "N")]
    game: Option<u64>,
}

impl GameFile {
    /// Replays the game. One of a match comes with its engines' names.
    pub(super) fn open(
        &self,
        words: &LexiconFlags,
    ) -> anyhow::Result<(&'static dyn Frontend, Opening, Vec<String>)> {
        let name = Quoted(&self.file.to_string_lossy()).to_string();
        let (opening, names) = match self.game {
            None if self.is_whole_match() => {
                return Err(wrong_call(format!(
                    "{name} looks like a match file; pick one of its games with --game N"
                )));
            }
            None if self.is_stdin() => {
                let bytes = read_capped(io::stdin(), 0, SavedGame::MOST_BYTES);
                (Opening::of_bytes("standard input".into(), bytes, games::ALL, words)?, Vec::new())
            }
            None => (Opening::of_file(&self.file, games::ALL, words)?, Vec::new()),
            Some(number) => {
                let (list, tiles) = (words.lexicon.as_deref(), words.tiles.as_deref());
                let (record, sources, names) = referee::verified_game(&self.file, number, list, tiles)?;
                let words = LexiconFlags {
                    lexicon: Some(sources.words),
                    tiles: Some(sources.tiles),
                    ..words.clone()
                };
                let saved = SavedGame::new(format!("game {number} of {name}"), record);
                (Opening::replay(&saved, &words)?, names.into())
            }
        };
        Ok((games::named(opening.game())?, opening, names))
    }

    pub(super) fn is_whole_match(&self) -> bool {
        // The match file's reader says what to do about a compressed one.
        let is_match = |start: Vec<u8>| start.contains(&b'{') || start.starts_with(&[0x1f, 0x8b]);
        self.game.is_none() && self.first_bytes().is_ok_and(is_match)
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    /// They stay to be read again, so a named pipe gives none.
    fn first_bytes(&self) -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        if self.is_stdin() {
            io::stdin().lock().fill_buf()?.take(4).read_to_end(&mut start)?;
        } else if self.file.is_file() {
            File::open(&self.file)?.take(4).read_to_end(&mut start)?;
        }
        Ok(start)
    }
}
