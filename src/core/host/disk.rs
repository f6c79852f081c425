//! The operating system's files.

use std::fs::{self, File};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use super::files::{Files, read_capped};

/// How long a pipe or a device may take to end.
const STREAM_PATIENCE: Duration = Duration::from_secs(8);

/// Takes names for paths.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
        Self::read_path(Path::new(name), most_bytes)
    }
}

impl Disk {
    pub fn read_path(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(path)?;
        if metadata.is_file() {
            return read_capped(File::open(path)?, metadata.len(), most_bytes);
        }
        // Windows would say that access is denied.
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // Opening or reading a pipe can block for ever, so a thread that can be left behind does both.
        let ((sender, receiver), path) = (mpsc::channel(), path.to_owned());
        thread::Builder::new().spawn(move || {
            sender.send(File::open(path).and_then(|stream| read_capped(stream, 0, most_bytes))).ok();
        })?;
        receiver.recv_timeout(STREAM_PATIENCE).unwrap_or_else(|_| {
            let cause = format!("did not end within {} seconds", STREAM_PATIENCE.as_secs());
            Err(io::Error::new(io::ErrorKind::TimedOut, cause))
        })
    }
}
