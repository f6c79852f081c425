//! An engine's program and arguments.

use std::path::{self, Path};
use std::process::Command;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::text::Quoted;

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
    /// Reads a program and its arguments as a shell would, unless the whole text names a file.
    pub fn from_line(line: &str, dir: Option<String>) -> Result<Self, QuotingError> {
        let is_file = Path::new(dir.as_deref().unwrap_or_default()).join(line).is_file();
        let mut words = if is_file { vec![line.to_owned()] } else { split(line)? }.into_iter();
        Ok(Self { cmd: Some(words.next().unwrap_or_default()), args: words.collect(), dir })
    }

    pub fn command(&self) -> io::Result<Command> {
        let dir = path::absolute(self.dir.as_deref().unwrap_or("."))?;
        let mut command = Command::new(match &self.cmd {
            None => std::env::current_exe()?,
            // Platforms differ on whether a relative path starts from the child's folder.
            Some(cmd) if cmd.contains(path::is_separator) => dir.join(cmd),
            Some(cmd) => cmd.into(),
        });
        command.args(&self.args).current_dir(dir);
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

pub(super) fn split(line: &str) -> Result<Vec<String>, QuotingError> {
    // On Windows a backslash parts folders and escapes nothing.
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    shell_words::split(&escaped).map_err(|error| QuotingError { line: line.into(), why: error.to_string() })
}
