//! Beginning with a new game, or with one from a file.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, anyhow};
use tilewright_core::host::Disk;
use tilewright_core::lexicon::{OlderReading, TileSet};
use tilewright_core::session::Session;
use tilewright_core::text::{Hint, Quoted, decode};
use tilewright_core::wgi::{Command, ErrorCode, Record};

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
        Self::of_bytes(name, Disk::read_path(path, SavedGame::MOST_BYTES), games, words)
    }

    /// The same, from what reading the file gave. `name` is what messages call it.
    pub fn of_bytes(
        name: String,
        bytes: io::Result<Vec<u8>>,
        games: &[&dyn Frontend],
        words: &LexiconFlags,
    ) -> anyhow::Result<Self> {
        let bytes = bytes.map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => {
                anyhow!("cannot read {name}: a game has at most {} MiB", SavedGame::MOST_BYTES >> 20)
            }
            _ => anyhow!("cannot read {name}: {error}"),
        })?;
        let mut readers = games.iter().flat_map(|game| game.formats()).filter_map(|format| format.reader);
        let Some(reader) = readers.find(|reader| (reader.recognise)(&bytes)) else {
            let saved = SavedGame::from_bytes(name.clone(), &bytes)?;
            let Some(tiles) = count_first_tiles(&bytes, words) else { return Self::of_saved(&saved, words) };
            let older = LexiconFlags { tiles: Some(tiles.clone()), ..words.clone() };
            let warning = format!("{name} has format 1, so its tiles were read as {}", Quoted(&tiles));
            // A stored `record` has format 1 whichever release made it, so its moves may need today's reading.
            return Self::of_saved(&saved, &older)
                .inspect(|_| complain("warning", &warning))
                .or_else(|failure| Self::of_saved(&saved, words).map_err(|_| failure));
        };
        let session = (reader.read)(&bytes, words).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { session, computer: Computer::default() })
    }

    /// The flags take the place of the files that the game names.
    fn of_saved(saved: &SavedGame, words: &LexiconFlags) -> anyhow::Result<Self> {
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

    /// Replays a game with just the words and tiles that the flags, or else the game, name.
    pub fn replay(saved: &SavedGame, words: &LexiconFlags) -> anyhow::Result<Self> {
        let mut session = words.session()?;
        let kept = Vec::from_iter(
            words.options().into_iter().filter_map(|(name, flag)| flag.as_ref().and(Some(name))),
        );
        let replayed = saved.replay(&kept, &mut session)?;
        replayed.warnings.iter().for_each(|warning| complain("warning", warning));
        Ok(Self { session, computer: replayed.computer })
    }
}

/// If a saved game has format 1, and its tile table then gave other tiles than it does now, the name that gives those.
fn count_first_tiles(bytes: &[u8], words: &LexiconFlags) -> Option<String> {
    let text =
        decode(bytes, Hint::None).ok().filter(|text| !text.split(['\r', '\n']).any(Record::has_heading))?;
    let record: Record = text.parse().ok()?;
    let named = record.commands().filter_map(|command| match command {
        Command::SetOption { name, value } if name.eq_ignore_ascii_case("Tiles") => Some(value.as_str()),
        _ => None,
    });
    TileSet::count_first(words.tiles.as_deref().or(named.last())?).map(|(name, _)| name)
}
