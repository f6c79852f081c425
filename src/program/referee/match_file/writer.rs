//! Starting or resuming a match file, and adding games to it.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::error::{MatchFileError, Problem};
use super::reader::{Reader, ValidPart};
use super::record::{FORMAT, GameRecord, VERSION};
use crate::files::append_only::{GuardedFile, Recovery};
use crate::files::sharing::lock;
use crate::referee::setup::{Deals, Stage};

#[derive(Serialize)]
struct Header<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    stage: &'a Stage,
}

/// A match file that no other referee may write, and that we have not changed yet.
pub struct LockedFile {
    path: PathBuf,
    file: File,
}

impl LockedFile {
    /// Creates the file if it is absent.
    pub fn open(path: &Path) -> Result<Self, MatchFileError> {
        Ok(Self { path: path.into(), file: lock(path).map_err(|problem| Problem::from(problem).at(path))? })
    }

    /// `None` if the file has no configuration yet.
    pub fn reader(&self) -> Result<Option<Reader>, MatchFileError> {
        let file = self.file.try_clone().map_err(|error| Problem::Io(error).at(&self.path))?;
        Reader::new(Box::new(file), &self.path)
    }

    /// Drops what follows the valid part, which a reader has found by reading to the end.
    pub fn into_writer(self, valid: ValidPart) -> Result<Writer, MatchFileError> {
        let Self { path, file } = self;
        let mut file = GuardedFile::new(&path, file, valid.length, "game")
            .map_err(|problem| Problem::from(problem).at(&path))?;
        if valid.lacks_newline {
            file.append(b"\n").map_err(|error| Problem::Write(error).at(&path))?;
        }
        Ok(Writer { file })
    }
}

/// The only writer of a match file, for as long as it lives.
pub struct Writer {
    file: GuardedFile,
}

impl Writer {
    pub fn begin(&mut self, stage: &Stage) -> Result<Option<Recovery>, MatchFileError> {
        // The oldest that will do, for readers that know no other.
        let version = if stage.config.deals == Deals::Fresh { VERSION } else { 1 };
        self.append_line(&Header { format: FORMAT, version, stage })
    }

    pub fn append(&mut self, game: &GameRecord) -> Result<Option<Recovery>, MatchFileError> {
        self.append_line(game)
    }

    fn append_line(&mut self, value: &impl Serialize) -> Result<Option<Recovery>, MatchFileError> {
        let mut line = serde_json::to_vec(value).expect("a line is plain data");
        line.push(b'\n');
        self.file.append(&line).map_err(|error| Problem::Write(error).at(self.file.path()))
    }

    pub fn finish(&mut self) -> Result<Option<Recovery>, MatchFileError> {
        self.file.finish().map_err(|error| Problem::Write(error).at(self.file.path()))
    }

    /// Takes back all that this writer added.
    pub fn roll_back(self) {
        self.file.roll_back();
    }
}
