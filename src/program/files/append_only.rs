//! A file that is only appended to, and whose contents survive whatever else is done to it meanwhile.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tilewright_core::text::Quoted;

use super::output::{self, Problem};
use super::sharing::{lock, mark_in_use};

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
    first_length: u64,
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
        Ok(Self {
            path: path.into(),
            file: Handle::from_file(file)?,
            copy,
            length,
            first_length: length,
            noun,
        })
    }

    /// Where the lines are going, which is elsewhere after [`Recovery::Moved`].
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// One write and no buffer, so a killed process loses nothing that it had finished. A write that fails leaves
    /// none of its bytes behind.
    pub fn append(&mut self, bytes: &[u8]) -> io::Result<Option<Recovery>> {
        let recovery = if self.is_in_place() { None } else { Some(self.recover()?) };
        let files = [self.file.as_file(), &self.copy];
        let write =
            |mut file: &File| file.seek(SeekFrom::Start(self.length)).and_then(|_| file.write_all(bytes));
        if let Err(error) = files.into_iter().try_for_each(write) {
            files.into_iter().for_each(|file| drop(file.set_len(self.length)));
            return Err(error);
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

    /// Takes back all that was appended, and removes a file that held nothing before.
    pub fn roll_back(self) {
        if self.is_in_place()
            && self.file.as_file().set_len(self.first_length).is_ok()
            && self.first_length == 0
        {
            let _ = output::locate(&self.path).map(fs::remove_file);
        }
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
        let (file, recovery) = match found {
            Some(file) if is_start_of(&file, &self.copy)? => {
                self.complete(&file)?;
                (file, Recovery::Restored { path: self.path.clone(), noun: self.noun })
            }
            _ => {
                let (file, to) = output::create_recovery_file(&self.path)?;
                mark_in_use(&file);
                self.complete(&file).inspect_err(|_| drop(fs::remove_file(&to)))?;
                let from = std::mem::replace(&mut self.path, to.clone());
                (file, Recovery::Moved { from, to, noun: self.noun })
            }
        };
        self.file = Handle::from_file(file)?;
        Ok(recovery)
    }

    /// Adds to an earlier state of the file all that it lacks, or nothing.
    fn complete(&self, mut file: &File) -> io::Result<()> {
        let (mut copy, length) = (&self.copy, file.seek(SeekFrom::End(0))?);
        copy.seek(SeekFrom::Start(length))?;
        io::copy(&mut copy, &mut file).map(drop).inspect_err(|_| drop(file.set_len(length)))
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
