//! Saved games. A file holds the game's [`Record`], so the engine itself can replay it.

use std::path::{self, Path};

use anyhow::{Context, anyhow, bail};
use tilewright_core::host::Disk;
use tilewright_core::lexicon::{OlderReading, TileSet};
use tilewright_core::search::Level;
use tilewright_core::session::{Session, options};
use tilewright_core::syntax::Keyword;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Command, Record, RecordError, Reply};

use crate::files::output::Kind;
use crate::files::work::{Notice, Work};

/// Far more than the longest game's record.
const LONGEST_FILE: u64 = 16 << 20;
const SAVED_GAME: Kind = Kind {
    name: "a saved game",
    recognise: |bytes| matches!(Record::from_bytes(bytes), Ok(_) | Err(RecordError::Newer(_))),
};

/// Where a game is kept after every move.
pub struct SaveFile {
    work: Work,
    /// The opponent, which a record does not name.
    level: Option<Level>,
}

impl SaveFile {
    /// Saves the session's game at once, so that a bad path shows before anyone has played.
    pub fn create(
        path: &Path,
        level: Option<Level>,
        session: &Session,
    ) -> anyhow::Result<(Self, Option<Notice>)> {
        let mut file = Self { work: Work::prepare(path, SAVED_GAME)?, level };
        let text = file.text(session)?;
        file.work.go_on_from(|old| continues(&text, old));
        file.write(session).map(|notice| (file, notice))
    }

    pub fn write(&mut self, session: &Session) -> anyhow::Result<Option<Notice>> {
        let text = self.text(session)?;
        Ok(self.work.write(text.as_bytes())?)
    }

    fn text(&self, session: &Session) -> anyhow::Result<String> {
        let record = session.record().context("there is no game to save")?;
        let record = record.with_options(self.level.map(|level| ("Level", level.name())));
        let portable =
            record.commands().map(|command| with_absolute_path(command).unwrap_or_else(|| command.clone()));
        Ok(Record::new(portable).to_file())
    }
}

/// Whether the new text has all that the old file has, its comments included. Only the heading and the options may differ.
fn continues(new: &str, old: &[u8]) -> bool {
    fn game(text: &str) -> Vec<&str> {
        text.lines()
            .filter(|line| !line.starts_with("setoption ") && !line.starts_with("# Tilewright "))
            .collect()
    }
    str::from_utf8(old).is_ok_and(|old| game(new).starts_with(&game(old)))
}

/// For a command that names a file, so that the game can be resumed from another folder.
fn with_absolute_path(command: &Command) -> Option<Command> {
    let Command::SetOption { name, value } = command else { return None };
    let is_file = options().any(|option| option.name == name && option.opens_file(value));
    Some(Command::set_option(name, path::absolute(value).ok().filter(|_| is_file)?.to_str()?))
}

/// A saved game's file, read but not yet replayed.
pub struct SavedGame {
    name: String,
    record: Record,
}

/// What a replay found, beside the game itself.
#[derive(Default)]
pub struct Replayed {
    pub level: Option<Level>,
    pub warnings: Vec<String>,
}

impl SavedGame {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let name = Quoted(&path.to_string_lossy()).to_string();
        let bytes = Disk::read_path(path, LONGEST_FILE).with_context(|| format!("cannot read {name}"))?;
        Record::from_bytes(&bytes)
            .map_err(|fault| explain(&name, fault))
            .map(|record| Self::new(name, record))
    }

    /// `name` is what messages call it.
    pub fn new(name: String, record: Record) -> Self {
        Self { name, record }
    }

    /// The same game, with its word list read as an earlier release read it.
    pub fn with_reading(&self, reading: OlderReading) -> Self {
        let commands = self.record.commands().map(|command| match command {
            Command::SetOption { name, value } if name.eq_ignore_ascii_case("Lexicon") => {
                Command::set_option(name, reading.name(value).as_ref().unwrap_or(value))
            }
            _ => command.clone(),
        });
        Self::new(self.name.clone(), Record::new(commands))
    }

    /// The name of its game.
    pub fn game(&self) -> &'static str {
        self.record.start().and_then(Command::start).map_or("", |start| start.game)
    }

    /// Refuses a game that is not for the terminal game of this name.
    pub fn require(&self, wanted: &str) -> anyhow::Result<()> {
        let kind = self.game();
        if kind != wanted {
            bail!("cannot resume {}: it is a game for tilewright {kind}", self.name);
        }
        Ok(())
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
                    "cannot resume {}: {value} is both a built-in tile set and a file here, so {cure}",
                    self.name
                );
            }
        }
        let mut replayed = Replayed::default();
        let run = |command: &Command| {
            match command {
                Command::SetOption { name, value } if name.eq_ignore_ascii_case("Level") => {
                    replayed.level = Some(Level::value_of(name, value)?);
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
        let own = Disk::read_path(Path::new(name), LONGEST_FILE)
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
