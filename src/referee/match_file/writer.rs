//! Starting or resuming a match file, and adding games to it.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::error::{MatchFileError, Problem};
use super::guarded::{GuardedFile, Recovery, lock};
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
    file: GuardedFile,
}

impl Writer {
    /// Shows `recall` the games that the file has. Nothing is written until all of it has proved sound.
    pub fn resume(
        path: &Path,
        config: &Config,
        mut recall: impl FnMut(Pairing, &GameRecord),
    ) -> Result<Self, MatchFileError> {
        let at_path = |problem: Problem| problem.at(path);
        let file = lock(path).map_err(at_path)?;
        let valid = match file.try_clone().map_err(Problem::Io).and_then(|file| Reader::new(file, path)) {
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
        let mut writer =
            Self { path: path.into(), file: GuardedFile::new(path, file, valid.length).map_err(at_path)? };
        if valid.length == 0 {
            writer.append(&Header { format: FORMAT, version: VERSION, config })?;
        } else if valid.lacks_newline {
            writer.file.append(b"\n").map_err(|error| at_path(error.into()))?;
        }
        Ok(writer)
    }

    pub fn append(&mut self, value: &impl Serialize) -> Result<Option<Recovery>, MatchFileError> {
        let mut line = serde_json::to_vec(value).expect("a line is plain data");
        line.push(b'\n');
        self.file.append(&line).map_err(|error| Problem::Io(error).at(&self.path))
    }

    pub fn finish(&mut self) -> Result<Option<Recovery>, MatchFileError> {
        self.file.finish().map_err(|error| Problem::Io(error).at(&self.path))
    }
}
