//! Saved games. A file holds the game's `record`, so the engine itself can replay it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};

use crate::engine::Session;
use crate::lexicon::{TileSet, WordList};
use crate::search::scramble::Level;
use crate::text::Quoted;
use crate::wgi::{Command, Keyword, Reply, command_text};

/// Far more than the longest game's record.
const LONGEST_FILE: u64 = 16 << 20;
const FOREIGN_LINE: &str = "it is not part of a saved game";

fn name_of(path: &Path) -> String {
    Quoted(&path.to_string_lossy()).to_string()
}

/// Where a game is kept after every move.
pub struct SaveFile {
    path: PathBuf,
    /// The opponent, which a record does not name.
    level: Option<Level>,
}

impl SaveFile {
    /// Saves the session's game at once, so that a bad path shows before anyone has played.
    pub fn create(path: &Path, level: Option<Level>, session: &mut Session) -> anyhow::Result<Self> {
        // Renaming onto a link would replace the link, and not its file.
        let file = Self { path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()), level };
        ensure!(
            file.path.is_file() || !file.path.exists(),
            "cannot save to {}: it is not a file",
            name_of(path)
        );
        let is_expendable = |old: SavedGame| old.bytes.is_empty() || old.holds_a_game();
        ensure!(
            !file.path.exists() || is_expendable(SavedGame::read(path)?),
            "cannot save to {}: it holds something other than a saved game; name another file",
            name_of(path)
        );
        file.write(session).map(|()| file)
    }

    pub(super) fn write(&self, session: &mut Session) -> anyhow::Result<()> {
        let level =
            self.level.map(|level| Command::SetOption { name: "Level", value: level.name() }.to_string());
        let lines = level.into_iter().chain(super::record(session)?);
        let text: String = lines.map(|line| with_absolute_path(line) + "\n").collect();
        // The cause's own message would name the draft, which the person has never heard of.
        self.replace(&text).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => {
                anyhow!("cannot save to {}: there is no such folder", name_of(&self.path))
            }
            kind => anyhow!("cannot save to {}: {kind}", name_of(&self.path)),
        })
    }

    /// At every moment the file holds either the old game or the new one.
    fn replace(&self, text: &str) -> io::Result<()> {
        let path = path::absolute(&self.path)?;
        let mut draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        Ok(())
    }
}

/// The option that a record's line sets to a file, and that file.
fn named_file(line: &str) -> Option<(&str, &str)> {
    match Command::parse(line).ok()? {
        Command::SetOption { name: name @ "Tiles", value } if TileSet::built_in(value).is_none() => {
            Some((name, value))
        }
        Command::SetOption { name: name @ "Lexicon", value } if !WordList::is_built_in(value) => {
            Some((name, value))
        }
        _ => None,
    }
}

/// So that the game can be resumed from another folder.
fn with_absolute_path(line: String) -> String {
    let absolute = |(name, file)| {
        Some(Command::SetOption { name, value: path::absolute(file).ok()?.to_str()? }.to_string())
    };
    named_file(&line).and_then(absolute).unwrap_or(line)
}

/// A saved game's file, read but not yet replayed.
pub struct SavedGame {
    name: String,
    bytes: Vec<u8>,
}

/// What a replay found, beside the game itself.
#[derive(Default)]
pub struct Replayed {
    pub level: Option<Level>,
    pub warnings: Vec<String>,
}

impl SavedGame {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let (name, mut bytes) = (name_of(path), Vec::new());
        File::open(path)
            .and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!((bytes.len() as u64) < LONGEST_FILE, "{name} is too long to be a saved game");
        Ok(Self { name, bytes })
    }

    /// Rebuilds a game of `kind` in the session. The options in `kept` stay as they are, whatever the file says.
    pub fn replay(&self, kind: &str, kept: &[&str], session: &mut Session) -> anyhow::Result<Replayed> {
        let mut replayed = Replayed::default();
        for (number, command) in self.commands() {
            let outcome = command.context(FOREIGN_LINE).and_then(|it| replayed.run(&it, kind, kept, session));
            outcome.with_context(|| format!("cannot resume {}, line {number}", self.name))?;
        }
        ensure!(self.holds_a_game(), "{} holds no saved game", self.name);
        Ok(replayed)
    }

    fn holds_a_game(&self) -> bool {
        self.commands().all(|(_, command)| command.is_some())
            && self
                .commands()
                .any(|(_, it)| matches!(it, Some(Command::NewScramble(_) | Command::NewBoggle(_))))
    }

    /// Each line's number, and its command if it is one.
    fn commands(&self) -> impl Iterator<Item = (usize, Option<Command<'_>>)> {
        (1..).zip(self.bytes.split(|&byte| byte == b'\n')).filter_map(|(number, line)| {
            // A record copied from the engine's replies will do too.
            let text = command_text(line.strip_prefix(b"record ").unwrap_or(line))?;
            (text != Ok("ok")).then(|| (number, text.and_then(Command::parse).ok()))
        })
    }
}

impl Replayed {
    fn run(
        &mut self,
        command: &Command<'_>,
        kind: &str,
        kept: &[&str],
        session: &mut Session,
    ) -> anyhow::Result<()> {
        match command {
            Command::SetOption { name, value } if name.eq_ignore_ascii_case("Level") => {
                self.level = Some(Level::value_of(name, value)?);
                return Ok(());
            }
            Command::SetOption { name, .. } if kept.iter().any(|kept| kept.eq_ignore_ascii_case(name)) => {
                return Ok(());
            }
            Command::NewScramble(_) if kind != "scramble" => bail!("it is a game for tilewright scramble"),
            Command::NewBoggle(_) if kind != "boggle" => bail!("it is a game for tilewright boggle"),
            Command::SetOption { .. } | Command::NewScramble(_) | Command::NewBoggle(_) => {}
            Command::Position(_) | Command::Play(_) | Command::Pass => {}
            _ => bail!(FOREIGN_LINE),
        }
        for reply in session.ask(command)? {
            if let Reply::Warning(warning) = reply {
                self.warnings.push(warning);
            }
        }
        Ok(())
    }
}
