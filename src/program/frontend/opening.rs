//! Beginning with a new game, or with one from a file.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, anyhow};
use tilewright_core::host::Disk;
use tilewright_core::lexicon::OlderReading;
use tilewright_core::session::Session;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Command, ErrorCode};

use super::game::Frontend;
use super::lexicon::LexiconFlags;
use super::messages::{complain, wrong_call};
use crate::console::{Computer, SavedGame};

/// A session with a game in it.
pub struct Opening {
    pub session: Session,
    /// What the game's file says of it.
    pub computer: Computer,
}

impl Opening {
    /// Sends `newgame` with these keys.
    pub fn new(game: &dyn Frontend, keys: &str, words: &LexiconFlags) -> anyhow::Result<Self> {
        let command: Command = format!("newgame {}{keys}", game.name()).parse().map_err(wrong_call)?;
        let mut session = words.session()?;
        match session.execute(&command) {
            Ok(_) => Ok(Self { session, computer: Computer::default() }),
            Err(failure) if matches!(failure.code, ErrorCode::File | ErrorCode::Limit) => Err(failure.into()),
            Err(mistake) => Err(wrong_call(mistake)),
        }
    }

    /// Replays a saved game, or a file in another format that one of these `games` reads.
    pub fn of_file(path: &Path, games: &[&dyn Frontend], words: &LexiconFlags) -> anyhow::Result<Self> {
        let name = Quoted(&path.to_string_lossy()).to_string();
        let bytes = Disk::read_path(path, SavedGame::MOST_BYTES).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => {
                anyhow!("cannot read {name}: a game has at most {} MiB", SavedGame::MOST_BYTES >> 20)
            }
            _ => anyhow!("cannot read {name}: {error}"),
        })?;
        let mut readers = games.iter().flat_map(|game| game.formats()).filter_map(|format| format.reader);
        let Some(reader) = readers.find(|reader| (reader.recognise)(&bytes)) else {
            return Self::of_saved(&SavedGame::from_bytes(name, &bytes)?, words);
        };
        let session = (reader.read)(&bytes, words).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { session, computer: Computer::default() })
    }

    /// The flags take the place of the files that the game names.
    pub fn of_saved(saved: &SavedGame, words: &LexiconFlags) -> anyhow::Result<Self> {
        // Earlier releases took words that are now refused.
        Self::replay(saved, words).or_else(|failure| {
            let replay = |reading: OlderReading| {
                let lexicon = words.lexicon.as_deref().map(|name| reading.name(name).unwrap_or(name.into()));
                Self::replay(&saved.with_reading(reading), &LexiconFlags { lexicon, ..words.clone() }).ok()
            };
            OlderReading::ALL.into_iter().find_map(replay).ok_or(failure)
        })
    }

    /// The name of its game.
    pub fn game(&self) -> &'static str {
        self.session.dialect().map_or("", |game| game.name())
    }

    fn replay(saved: &SavedGame, words: &LexiconFlags) -> anyhow::Result<Self> {
        let mut session = words.session()?;
        let kept = Vec::from_iter(
            words.options().into_iter().filter_map(|(name, flag)| flag.as_ref().and(Some(name))),
        );
        let replayed = saved.replay(&kept, &mut session)?;
        replayed.warnings.iter().for_each(|warning| complain("warning", warning));
        Ok(Self { session, computer: replayed.computer })
    }
}
