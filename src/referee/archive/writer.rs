//! Starting or resuming a match file, and adding games to it.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::reader::SoundPart;
use super::{ArchiveError, FORMAT, GameRecord, Problem, Reader, VERSION};
use crate::referee::setup::{Config, Fixture};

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
    /// Shows `recall` the games that the file has. Nothing is written until all of it has proved sound.
    pub fn resume(
        path: &Path,
        config: &Config,
        mut recall: impl FnMut(Fixture, &GameRecord),
    ) -> Result<Self, ArchiveError> {
        let at_path = |problem: Problem| problem.at(path);
        let mut writer = Self { path: path.into(), file: lock(path).map_err(at_path)? };
        let sound =
            match writer.file.try_clone().map_err(Problem::Io).and_then(|file| Reader::new(file, path)) {
                Ok(mut reader) => {
                    reader.require(config)?;
                    while let Some((fixture, game)) = reader.next_game()? {
                        recall(fixture, &game);
                    }
                    reader.sound_part()
                }
                Err(Problem::Empty) => SoundPart::default(),
                Err(problem) => return Err(at_path(problem)),
            };
        writer.go_on_from(sound, config).map_err(|error| at_path(error.into()))?;
        Ok(writer)
    }

    fn go_on_from(&mut self, sound: SoundPart, config: &Config) -> io::Result<()> {
        if self.file.seek(SeekFrom::End(0))? > sound.length {
            self.file.set_len(sound.length)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        match sound {
            SoundPart { length: 0, .. } => {
                self.write_line(&Header { format: FORMAT, version: VERSION, config })
            }
            SoundPart { lacks_newline: true, .. } => self.file.write_all(b"\n"),
            SoundPart { .. } => Ok(()),
        }
    }

    pub fn append(&mut self, game: &GameRecord) -> Result<(), ArchiveError> {
        self.write_line(game).map_err(|error| Problem::Io(error).at(&self.path))
    }

    /// One write a line and no buffer, so a killed referee loses nothing that it had finished.
    fn write_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.file.write_all(&line)
    }

    pub fn finish(self) -> Result<(), ArchiveError> {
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
