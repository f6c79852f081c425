//! Replaying a saved game.

use std::path::Path;

use anyhow::{anyhow, bail};
use tilewright_core::host::Disk;
use tilewright_core::lexicon::{OlderReading, TileSet};
use tilewright_core::search::Level;
use tilewright_core::session::Session;
use tilewright_core::syntax::Keyword;
use tilewright_core::text::{Hint, decode};
use tilewright_core::wgi::{Command, Record, RecordError, Reply};

use super::computer::{Computer, SEATS_COMMENT, Seats};

/// A saved game's file, read but not yet replayed.
pub struct SavedGame {
    name: String,
    record: Record,
    seats: Option<Seats>,
}

/// What a replay found, beside the game itself.
pub struct Replayed {
    pub computer: Computer,
    pub warnings: Vec<String>,
}

impl SavedGame {
    /// Far more than the longest game's record.
    pub const MOST_BYTES: u64 = 16 << 20;

    /// `name` is what messages call the file.
    pub fn from_bytes(name: String, bytes: &[u8]) -> anyhow::Result<Self> {
        let text = decode(bytes, Hint::None).map_err(|why| anyhow!("{name} {why}"))?;
        let record = text.parse().map_err(|fault| explain(&name, fault))?;
        let seats =
            text.split(['\r', '\n']).find_map(|line| line.strip_prefix(SEATS_COMMENT)?.trim().parse().ok());
        Ok(Self { name, record, seats })
    }

    pub fn new(name: String, record: Record) -> Self {
        Self { name, record, seats: None }
    }

    /// The same game, with its word list read as an earlier release read it.
    pub fn with_reading(&self, reading: OlderReading) -> Self {
        let commands = self.record.commands().map(|command| match command {
            Command::SetOption { name, value } if name.eq_ignore_ascii_case("Lexicon") => {
                Command::set_option(name, reading.name(value).as_ref().unwrap_or(value))
            }
            _ => command.clone(),
        });
        Self { name: self.name.clone(), record: Record::new(commands), seats: self.seats.clone() }
    }

    /// Rebuilds the game in the session. The options in `kept` stay as they are, whatever the file says.
    pub fn replay(&self, kept: &[&str], session: &mut Session) -> anyhow::Result<Replayed> {
        for command in self.record.commands().filter(|_| !kept.contains(&"Tiles")) {
            if let Command::SetOption { name, value } = command
                && name.eq_ignore_ascii_case("Tiles")
                && is_also_a_file(value)
            {
                let cure = format!("add --tiles {value} or --tiles ./{value}");
                bail!(
                    "cannot open {}: {value} is both a built-in tile set and a file here, so {cure}",
                    self.name
                );
            }
        }
        let mut replayed =
            Replayed { computer: Computer { level: None, seats: self.seats.clone() }, warnings: Vec::new() };
        let run = |command: &Command| {
            match command {
                Command::SetOption { name, value } if name.eq_ignore_ascii_case("Level") => {
                    replayed.computer.level = Some(Level::value_of(name, value)?);
                }
                Command::SetOption { name, .. }
                    if kept.iter().any(|kept| kept.eq_ignore_ascii_case(name)) => {}
                _ => replayed.warnings.extend(session.execute(command)?.into_iter().filter_map(warning)),
            }
            Ok(())
        };
        self.record.replay(run).map_err(|fault| explain(&self.name, fault)).map(|()| replayed)
    }
}

/// Whether a built-in set's name is that of a file of other tiles. Release 0.2.0 took the file, and saved the bare name.
fn is_also_a_file(name: &str) -> bool {
    TileSet::built_in(name).filter(|_| Path::new(name).is_file()).is_some_and(|built_in| {
        let own = Disk::read_path(Path::new(name), SavedGame::MOST_BYTES)
            .ok()
            .and_then(|bytes| TileSet::from_bytes(&bytes).ok());
        own.is_some_and(|own| !own.value.has_same_letters(&built_in))
    })
}

fn warning(reply: Reply) -> Option<String> {
    if let Reply::Warning(warning) = reply { Some(warning) } else { None }
}

fn explain(name: &str, fault: RecordError) -> anyhow::Error {
    match fault {
        RecordError::NoGame => anyhow!("{name} holds no saved game"),
        fault => anyhow!("cannot open {name}: {fault}"),
    }
}
