//! An engine's program and arguments.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{fmt, io};

use serde::{Deserialize, Serialize};
use tilewright_core::text::Quoted;

use crate::process::command_line::{QuotingError, find, program_and_arguments};

const BUILT_IN: &str = "tilewright";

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
        let mut words = program_and_arguments(line, dir.as_deref())?.into_iter();
        Ok(Self { cmd: Some(words.next().unwrap_or_default()), args: words.collect(), dir })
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
        stem.map_or(BUILT_IN.into(), |stem| stem.to_string_lossy().into())
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Quoted(self.cmd.as_deref().unwrap_or(BUILT_IN)).fmt(f)?;
        self.dir.iter().try_for_each(|dir| write!(f, " in {}", Quoted(dir)))
    }
}
