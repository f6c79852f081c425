//! An engine's program and arguments.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, io};

use serde::{Deserialize, Serialize};
use tilewright_core::text::Quoted;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} will not do: {why}", Quoted(.line))]
pub struct QuotingError {
    line: String,
    why: String,
}

/// How to start an engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// `None` is this program, wherever each machine keeps it.
    pub cmd: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dir: Option<String>,
}

impl Program {
    /// Reads a program and its arguments as a shell would, unless the whole text names a program.
    pub fn from_line(line: &str, dir: Option<String>) -> Result<Self, QuotingError> {
        let is_whole = Self::is_named_by(line, dir.as_deref());
        let mut words = if is_whole { vec![line.to_owned()] } else { split(line)? }.into_iter();
        Ok(Self { cmd: Some(words.next().unwrap_or_default()), args: words.collect(), dir })
    }

    pub(super) fn is_named_by(line: &str, dir: Option<&str>) -> bool {
        find(line, dir).is_some()
    }

    /// Where an outside program is, if it is anywhere.
    pub(super) fn path(&self) -> Option<PathBuf> {
        find(self.cmd.as_ref()?, self.dir.as_deref())
    }

    pub fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(match &self.cmd {
            None => std::env::current_exe()?,
            Some(_) => self.path().ok_or_else(|| io::Error::other("there is no such program"))?,
        });
        command.args(&self.args).current_dir(path::absolute(self.dir.as_deref().unwrap_or("."))?);
        Ok(command)
    }

    pub(super) fn stem(&self) -> String {
        let stem = self.cmd.as_ref().and_then(|cmd| Path::new(cmd).file_stem());
        stem.map_or(env!("CARGO_PKG_NAME").into(), |stem| stem.to_string_lossy().into())
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Quoted(self.cmd.as_deref().unwrap_or(env!("CARGO_PKG_NAME"))).fmt(f)?;
        self.dir.iter().try_for_each(|dir| write!(f, " in {}", Quoted(dir)))
    }
}

/// The program's absolute path. One in `dir` comes before one on `PATH`, and one in the current folder after.
fn find(name: &str, dir: Option<&str>) -> Option<PathBuf> {
    let here = path::absolute(Path::new(dir.unwrap_or(".")).join(name)).ok()?;
    // A file that cannot be run is found too, so that starting it says why.
    let in_folder = || which::which(&here).ok().or_else(|| here.is_file().then(|| here.clone()));
    let on_path = || which::which(name).ok().and_then(|found| path::absolute(found).ok());
    match dir {
        _ if name.contains(path::is_separator) => in_folder(),
        Some(_) => in_folder().or_else(on_path),
        None => on_path().or_else(in_folder),
    }
}

pub(super) fn split(line: &str) -> Result<Vec<String>, QuotingError> {
    // On Windows a backslash parts folders and escapes nothing.
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    shell_words::split(&escaped).map_err(|error| QuotingError { line: line.into(), why: error.to_string() })
}
