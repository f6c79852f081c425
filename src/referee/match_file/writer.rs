//! Starting or resuming a match file, and adding games to it.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::error::{MatchFileError, Problem};
use super::reader::{Reader, ValidPart};
use super::record::{FORMAT, GameRecord, VERSION};
use crate::referee::setup::{Config, Pairing};

#[derive(Serialize)]
struct Header<'a> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    config: &'a Config,
}

/// The only writer of a match file, for as long as it lives.
pub struct Writer {
    path: PathBuf,
    file: File,
}

impl Writer {
    /// Shows `recall` the games that the file has. Nothing is written until all of it has proved valid.
    pub fn resume(
        path: &Path,
        config: &Config,
        mut recall: impl FnMut(Pairing, &GameRecord),
    ) -> Result<Self, MatchFileError> {
        let at_path = |problem: Problem| problem.at(path);
        let mut writer = Self { path: path.into(), file: lock(path).map_err(at_path)? };
        let valid =
            match writer.file.try_clone().map_err(Problem::Io).and_then(|file| Reader::new(file, path)) {
                Ok(mut reader) => {
                    reader.require(config)?;
                    while let Some((pairing, game)) = reader.next_game()? {
                        recall(pairing, &game);
                    }
                    reader.valid_part()
                }
                Err(Problem::Empty) => ValidPart::default(),
                Err(problem) => return Err(at_path(problem)),
            };
        writer.go_on_from(valid, config).map_err(|error| at_path(error.into()))?;
        Ok(writer)
    }

    fn go_on_from(&mut self, valid: ValidPart, config: &Config) -> io::Result<()> {
        if self.file.seek(SeekFrom::End(0))? > valid.length {
            self.file.set_len(valid.length)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        match valid {
            ValidPart { length: 0, .. } => {
                self.write_line(&Header { format: FORMAT, version: VERSION, config })
            }
            ValidPart { lacks_newline: true, .. } => self.file.write_all(b"\n"),
            ValidPart { .. } => Ok(()),
        }
    }

    pub fn append(&mut self, game: &GameRecord) -> Result<(), MatchFileError> {
        self.write_line(game).map_err(|error| Problem::Io(error).at(&self.path))
    }

    /// One write a line and no buffer, so a killed referee loses nothing that it had finished.
    fn write_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.file.write_all(&line)
    }

    pub fn finish(self) -> Result<(), MatchFileError> {
        self.file.sync_all().map_err(|error| Problem::Io(error).at(&self.path))
    }
}

fn lock(path: &Path) -> Result<File, Problem> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    if !file.metadata()?.is_file() {
        return Err(
            io::Error::other("it is not a regular file, and a match must be able to read it back").into()
        );
    }
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Problem::Busy),
        // Some clusters' file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
