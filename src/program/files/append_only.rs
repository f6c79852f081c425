//! A file that is only appended to, and whose contents survive whatever else is done to it meanwhile.

use std::fmt;
use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tilewright_core::text::Quoted;

use crate::files::output::{self, Problem};

/// What was done about a file that something else deleted or changed.
#[derive(Debug)]
pub enum Recovery {
    /// It was gone, or was an earlier state of itself, and is whole again.
    Restored { path: PathBuf, noun: &'static str },
    /// It holds something else, which is left alone.
    Moved { from: PathBuf, to: PathBuf, noun: &'static str },
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |path: &Path| format!("{:.4096}", Quoted(&path.to_string_lossy()));
        match self {
            Self::Restored { path, noun } => {
                write!(f, "{} was deleted or replaced during the run; it has every {noun} again", name(path))
            }
            Self::Moved { from, to, noun } => write!(
                f,
                "{} was changed or taken away during the run, and is left as it is; every {noun} is in {}",
                name(from),
                name(to)
            ),
        }
    }
}

pub struct GuardedFile {
    path: PathBuf,
    file: Handle,
    /// Has no name, so nothing else can reach it. An editor that saves in place leaves no other copy.
    copy: File,
    length: u64,
    /// What messages call the thing that a line holds.
    noun: &'static str,
}

impl GuardedFile {
    /// Guards the first `length` bytes of a file from [`lock`], and drops the rest.
    pub fn new(path: &Path, mut file: File, length: u64, noun: &'static str) -> Result<Self, Problem> {
        let beside = output::locate(path)?.with_file_name("");
        let mut copy = tempfile::tempfile_in(beside).or_else(|_| tempfile::tempfile())?;
        file.rewind()?;
        io::copy(&mut (&file).take(length), &mut copy)?;
        if file.metadata()?.len() > length {
            file.set_len(length)?;
        }
        Ok(Self { path: path.into(), file: Handle::from_file(file)?, copy, length, noun })
    }

    /// One write and no buffer, so a killed process loses nothing that it had finished.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<Option<Recovery>> {
        let recovery = if self.is_in_place() { None } else { Some(self.recover()?) };
        for mut file in [self.file.as_file(), &self.copy] {
            file.seek(SeekFrom::Start(self.length))?;
            file.write_all(bytes)?;
        }
        self.length += bytes.len() as u64;
        Ok(recovery)
    }

    /// Compares every byte, which finds a change that kept the file's length.
    pub fn finish(&mut self) -> io::Result<Option<Recovery>> {
        let is_whole = self.is_in_place() && is_start_of(self.file.as_file(), &self.copy)?;
        let recovery = if is_whole { None } else { Some(self.recover()?) };
        self.file.as_file().sync_all().map(|()| recovery)
    }

    fn is_in_place(&self) -> bool {
        self.is_at_path() && self.file.as_file().metadata().is_ok_and(|file| file.len() == self.length)
    }

    fn is_at_path(&self) -> bool {
        self.path.is_file() && Handle::from_path(&self.path).is_ok_and(|found| found == self.file)
    }

    fn recover(&mut self) -> io::Result<Recovery> {
        let found =
            if self.is_at_path() { self.file.as_file().try_clone().ok() } else { lock(&self.path).ok() };
        let (mut file, recovery) = match found {
            Some(file) if is_start_of(&file, &self.copy)? => {
                (file, Recovery::Restored { path: self.path.clone(), noun: self.noun })
            }
            _ => {
                let (file, to) = output::create_recovery_file(&self.path)?;
                let _ = file.try_lock();
                let from = std::mem::replace(&mut self.path, to.clone());
                (file, Recovery::Moved { from, to, noun: self.noun })
            }
        };
        self.copy.seek(SeekFrom::Start(file.seek(SeekFrom::End(0))?))?;
        io::copy(&mut self.copy, &mut file)?;
        self.file = Handle::from_file(file)?;
        Ok(recovery)
    }
}

fn is_start_of(mut part: &File, mut whole: &File) -> io::Result<bool> {
    part.rewind()?;
    whole.rewind()?;
    let mut whole = BufReader::new(whole).bytes();
    for byte in BufReader::new(part).bytes() {
        if Some(byte?) != whole.next().transpose()? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Opens or creates a file as its only writer.
pub fn lock(path: &Path) -> Result<File, Problem> {
    let file =
        File::options().read(true).write(true).create(true).truncate(false).open(output::locate(path)?)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) if file.try_lock_shared().is_ok() => Err(Problem::InUse),
        Err(TryLockError::WouldBlock) => Err(Problem::Busy),
        // Some clusters' file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
